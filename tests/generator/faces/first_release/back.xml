{# A back. Given: pile (deck, role, goal or aid), picture (the card's own back, or empty), width, height. #}
{% set ground = {"deck": look.colour, "role": look.accent, "goal": look.paper, "aid": look.colour | mix(look.paper, 0.78)}[pile] %}
{% set trim = look.accent if pile == "deck" else look.colour %}
{% set emblem = {"deck": look.back, "role": look.role_back, "goal": look.goal_back, "aid": look.back}[pile] %}
{% set label = {"deck": "", "role": rules.role, "goal": rules.goal_word | title, "aid": "Player Aid"}[pile] %}
{# Backs are half of all that is printed, so the low-ink edition draws them small. #}
{% set unit = [width / 180, height / 252] | min * (0.56 if low_ink else 1) %}
{% set ink = (ground | readable) | mix(trim, 0.3) if pile == "deck" else look.colour | mix(look.ink, 0.3) %}

<face width="{{ width }}" height="{{ height }}">
  {% if picture %}
    <picture src="{{ picture }}" x="{{ rim }}" y="{{ rim }}" width="{{ width - 2 * rim }}" height="{{ height - 2 * rim }}" radius="8"
             fit="{{ 'cover' if 0.85 < aspect(picture) * height / width < 1.15 else 'contain' }}"/>
  {% else %}
    <rect x="{{ rim }}" y="{{ rim }}" width="{{ width - 2 * rim }}" height="{{ height - 2 * rim }}" radius="8" fill="{{ ground }}"
          stroke="{{ 'none' if low_ink or pile == 'deck' else trim }}"/>
    {% if not low_ink %}
      {% set across, down = ((width - 36) / 16) | int, ((height - 36) / 14) | int %}
      <path fill="{{ ground | mix(trim, 0.16) }}" d="
        {%- for row in range(down + 1) %}{% for column in range(across + 1 - row % 2) -%}
        M{{ (width - across * 16) / 2 + 16 * column + 8 * (row % 2) }} {{ (height - down * 14) / 2 + 14 * row - 3 }} l2 3 l-2 3 l-2 -3 z
        {%- endfor %}{% endfor %}"/>
    {% endif %}
    <rect x="13" y="13" width="{{ width - 26 }}" height="{{ height - 26 }}" radius="4" stroke="{{ trim }}" stroke-width="{{ 0.4 if low_ink else 1 }}"/>

    {% set side = (112 if pile == "aid" else 142) * unit %}
    {% set middle = height / 2 + (8 if label else 16 if low_ink else 30) * unit %}
    {% set edge = height * 0.2 if low_ink and height > 230 else 0 %}
    {# A long title takes its room from the emblem. #}
    {% set lack = 7.5 * (game.title | text_width(8) / (width - 40) + 1.2) | int - (middle - side / 2 - 21 - edge) %}
    {% set lack = [[lack, 0] | max, side * 0.7] | min %}
    {% set side, middle = side - lack, middle + lack / 2 %}
    <text x="20" y="{{ 19 + edge }}" width="{{ width - 40 }}" height="{{ middle - side / 2 - 21 - edge }}" size="{{ (15 if label else 27) * unit * (0.85 if low_ink and not label else 1) }}" leading="1.02"
          font="title" align="centre" valign="middle" fill="{{ ink }}">{{ game.title | curly }}</text>
    {% if emblem %}
      <picture src="{{ emblem }}" x="{{ (width - side) / 2 }}" y="{{ middle - side / 2 }}" width="{{ side }}" height="{{ side }}"/>
    {% else %}
      <circle x="{{ width / 2 }}" y="{{ middle }}" radius="{{ side * 0.4 }}" fill="{{ ground }}" stroke="{{ trim }}" stroke-width="2"/>
      <circle x="{{ width / 2 }}" y="{{ middle }}" radius="{{ side * 0.35 }}" stroke="{{ trim }}" dash="1.5 3"/>
      <symbol src=":star" x="{{ width / 2 - side * 0.21 }}" y="{{ middle - side * 0.22 }}" size="{{ side * 0.42 }}" fill="{{ trim }}"/>
    {% endif %}
    <text x="20" y="{{ middle + side / 2 }}" width="{{ width - 40 }}" height="{{ height - 16 - edge - middle - side / 2 }}" size="{{ 24 * unit }}"
          font="title" align="centre" valign="middle" fill="{{ ink }}">{{ label }}</text>
  {% endif %}
</face>
