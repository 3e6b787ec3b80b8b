{# A back. Given: pile (deck, role, goal or aid), deck, colour (the deck's), emblem (a picture, or empty), label,
   picture (the card's own back, or empty), words (the card's own: stats whose values are slots), width, height. #}
{% set ground = {"deck": colour, "role": look.accent, "goal": look.paper, "aid": look.colour | mix(look.paper, 0.78)}[pile] %}
{% set trim = look.accent if pile == "deck" else look.colour %}
{% set ink = (ground | readable) | mix(trim, 0.3) if pile == "deck" else look.colour | mix(look.ink, 0.3) %}
{% set margin = token_rim or rim %}
{% set radius = "6%" if token_rim else 8 %}

{% macro star() %}
<box at="centre" width="100u" height="100u" padding="6u" shape="round" fill="{{ ground }}" stroke="{{ trim }}" stroke-width="2u">
  <box padding="16u 16u 18u" shape="round" stroke="{{ trim }}" dash="1.5 3"><symbol src=":star" fill="{{ trim }}"/></box>
</box>
{% endmacro %}

<face width="{{ width }}" height="{{ height }}">
  {% block ground %}
  <box margin="{{ margin }}" shape="{{ deck.shape }}" radius="{{ radius }}" clip="yes"
       {% if not picture %}fill="{{ ground }}" stroke="{{ 'none' if low_ink or pile == 'deck' else trim }}"{% endif %}>
    {% if picture %}
    <picture src="{{ picture }}" fit="{{ 'cover' if token_rim else 'auto' }}" dark="{{ ground }}"/>
    {% else %}
    {% if not low_ink and not token_rim %}<box margin="11" shape="diamonds" fill="{{ ground | mix(trim, 0.16) }}"/>{% endif %}
    <box margin="{{ '4%' if token_rim else 6 }}" shape="{{ deck.shape }}" radius="{{ '3%' if token_rim else 4 }}" stroke="{{ trim }}" stroke-width="{{ 0.4 if low_ink or token_rim else 1 }}"/>
    {% endif %}
  </box>
  {% endblock %}

  {% block body %}
  {% if words %}
  <choice margin="{{ '17%' if token_rim else '20u' }}">
    {% for scale in ((1, 0.85, 0.7) if token_rim else (1,)) %}
    <stack scale="{{ scale }}" valign="middle">
      <stack min-height="36%" padding="{{ '1%' if token_rim else '8u' }}" gap="6u" valign="middle" radius="6u" fill="{{ look.paper }}" stroke="{{ trim }}">
        {% for stat in words %}
        <stack gap="2u">
          {% if not token_rim %}<text size="9u" bold="yes" align="centre" fill="{{ colour | legible }}">{{ stat.label | capitals }}</text>{% endif %}
          <prose size="{{ '30%' if token_rim else '26u' if loop.first else '13u' }}" squeeze="0.6" leading="1.08" bold="{{ loop.first }}" align="centre">{{ stat.value }}</prose>
        </stack>
        {% endfor %}
      </stack>
    </stack>
    {% endfor %}
  </choice>
  {% elif token_rim and not picture %}
  <box margin="22%">{% if emblem %}<picture src="{{ emblem }}"/>{% else %}<symbol src=":star" fill="{{ trim }}"/>{% endif %}</box>
  {% elif not picture %}
  {# Backs are half of all that is printed, so the low-ink edition draws them small. #}
  <stack margin="{{ '20% 20' if low_ink and height > 230 else '19 20 16' }}" gap="2" valign="middle">
    <text grow="1" size="{{ '9u' if low_ink and label else '13u' if low_ink else '15u' if label else '27u' }}" leading="1.02" font="title" align="centre" valign="middle" fill="{{ ink }}">{{ game.title | curly }}</text>
    <box height="{{ '70u' if low_ink else '112u' if pile == 'aid' else '142u' }}" min-height="20">
      {% if emblem %}
      <picture src="{{ emblem }}"/>
      {% else %}
      <choice><box>{{ star() }}</box><symbol src=":star" margin="8%" fill="{{ trim }}"/></choice>
      {% endif %}
    </box>
    <text grow="{{ 0.6 if label else 0.2 }}" size="{{ '13u' if low_ink else '24u' }}" squeeze="0.6" leading="1" font="title" align="centre" valign="middle" fill="{{ ink }}">{{ label }}</text>
  </stack>
  {% endif %}
  {% endblock %}

  {% block over %}{% endblock %}
</face>
