{# A deck card. Given: card, text, colour, symbol, tag (or none), serves (goal and count pairs), width, height. #}
{% import "cards/parts.xml" as parts %}
{% set banner = parts.banner %}
{% set small = [width / 180, height / 252, 1] | min %}
{% set inner = width - 20 %}
{% set strip = 35 if tag is not none else 31 * small if symbol else 0 %}
{# The heading grows for a name that would not go on two lines. #}
{% set lines = (card.name | text_width(7.5) / (width - 24 - strip) + 1.3) | int if card.name | length > 17 and small < 1 else 1 %}
{% set head = [10 + 29 * small, 12 + 7 * [lines, 4] | min] | max %}
{% set attack = rules.attacks.get(card.name) %}
{% set word = card.name if banner and card.name | length < 13 else card.kind %}
{% set word = game.spell({attack.of[0]: attack.takes})[0] if attack and attack.of | length == 1 else word %}
{% set word = word if small > 0.85 and word | length < 20 and word.split() | map("capitals") | map("text_width", 7) | max | default(99) < (58 if banner else 41) else "" %}
{% set tag_top = 44 if banner else 40 %}
{% set word_top = tag_top + 32 if tag is not none else 7 + strip %}
{% set strip_end = word_top + ((54 if banner else 44) if word else 2) %}

{# From the foot upward: the hints, the text, and what is left for the picture. #}
{% set longest = serves | map("first") | map(attribute="name") | map("text_width", 7) | max if serves else 0 %}
{% set hints = serves if serves | length <= 4 and small > 0.95 and text | length < 160 and longest < inner - 22 else [] %}
{# A kind that the index has no room for is named under the text. #}
{% set footnote = 10 if card.kind and not word and not banner and card.kind | text_width(7) < inner - 10 else 0 %}
{% set foot = height - 12 - footnote - (hints | length * 10.6 + 2 if hints else 0) %}
{% set lead = 11 if banner and card.kind else 2 %}
{% set wanted = text_height(text, inner - 10, 8.5) + 8 if text | length > 70 else 26 if text else 6 %}
{% set usual = inner * (0.86 if banner else 0.8) %}
{# A tall picture takes more of a tall card, and all that it can where there is no text. #}
{% set natural = [inner / aspect(card.art), (foot - head) * (0.68 if text else 1)] | min if card.art else 0 %}
{% set tall = [[usual, natural] | max, foot - head - lead - wanted] | min %}
{% set tall = tall if not card.art or tall > 40 * small else 40 * small %}

<face width="{{ width }}" height="{{ height }}">
  <group shared="yes">{{ parts.frame(width, height, colour, head - 10 if banner else 0) }}</group>
  <text x="{{ 11 + strip }}" y="{{ 9 if banner else 11 }}" width="{{ width - 24 - strip }}" height="{{ head - 11 }}"
        size="{{ (17 if banner else 20) * small }}" squeeze="0.72" leading="1" font="title" align="centre" valign="middle"
        fill="{{ colour | readable if banner else look.ink }}">{{ card.name | curly }}</text>

  {% if card.art %}
    {% set top = head + tall %}
    {{ parts.framed_picture(card.art, 10, head, inner, tall, colour, strip - 3 if strip else 0) }}
    <prose x="15" y="{{ top + lead }}" width="{{ inner - 10 }}" height="{{ foot - top - lead }}" size="{{ 11 if banner else 9.75 }}"
           leading="1.12" align="centre" valign="middle">{{ text }}</prose>
  {% else %}
    {# Short text sits under a large symbol; long text takes all the room beside the index. #}
    {% set top = [strip_end + 14, head + (foot - head) * 0.45] | max if text else foot - (14 if banner or hints or footnote else -2) %}
    {% set roomy = not text or text_height(text, inner - 12, 10) < foot - top - lead - 4 %}
    <group shared="yes">
      {% if roomy %}
        <rect x="10" y="{{ head }}" width="{{ inner }}" height="12" fill="{{ colour | mix(look.paper, 0.8) }}"/>
        <rect x="10" y="{{ head }}" width="{{ inner }}" height="{{ top - head }}" radius="{{ 5.5 if top > foot else 0 }}" fill="{{ colour | mix(look.paper, 0.8) }}"/>
        {% set size = [top - head, inner - strip] | min * 0.56 %}
        {% set middle = 10 + (inner + strip * 0.8) / 2 %}
        <circle x="{{ middle }}" y="{{ (head + top) / 2 }}" radius="{{ size * 0.76 }}" fill="{{ look.paper }}" opacity="0.75"/>
        <symbol src="{{ symbol or ':star' }}" x="{{ middle - size / 2 }}" y="{{ (head + top - size) / 2 }}" size="{{ size }}"
                fill="{{ colour | mix(look.ink, 0.12) }}"/>
        {% if top < foot %}<line x1="10" y1="{{ top }}" x2="{{ width - 10 }}" y2="{{ top }}" stroke="{{ colour }}"/>{% endif %}
      {% endif %}
      <line x1="10" y1="{{ head }}" x2="{{ width - 10 }}" y2="{{ head }}" stroke="{{ colour }}"/>
    </group>
    {% if roomy %}
      <prose x="16" y="{{ top + lead }}" width="{{ inner - 12 }}" height="{{ foot - top - lead - 2 }}" size="12"
             align="centre" valign="middle">{{ text }}</prose>
    {% else %}
      {% set top = none %}
      {% set left = 13 + strip if strip else 16 %}
      <prose x="{{ left }}" y="{{ head + 5 }}" width="{{ width - 15 - left }}" height="{{ foot - head - 8 }}" size="12"
             valign="middle">{{ text }}</prose>
    {% endif %}
  {% endif %}

  <group shared="yes">
    {% if banner and card.kind and top %}{{ parts.scroll(width / 2, top - 7, card.kind, colour) }}{% endif %}

    {% if footnote %}<text x="15" y="{{ height - 21 }}" width="{{ inner - 10 }}" height="9" size="8.5" bold="yes" align="centre">{{ card.kind }}</text>{% endif %}
    {% for goal, count in hints %}
      {% set y = foot + 1 + loop.index0 * 10.6 %}
      {% if loop.index is odd %}{{ parts.stripe(width, y, 10.6) }}{% endif %}
      <text x="14" y="{{ y }}" width="15" height="10.6" size="8.5" bold="yes" valign="middle">{{ count }}×</text>
      {% set drawn = longest < inner - 90 and goal.needs.values() | sum <= 9 %}
      <text x="28" y="{{ y }}" width="{{ inner - (90 if drawn else 22) }}" height="10.6" size="8" valign="middle">{{ goal.name | curly }}</text>
      {% if drawn %}{{ parts.pips(goal.needs, width - 80, y + 0.9, 67, 8.8, 1) }}{% endif %}
    {% endfor %}

    {# The index, which shows in a fanned hand. #}
    {% if strip %}
      {% set tail = "q0 9 %s 12 q%s -3 %s -12" % (-strip / 2, -strip / 2, -strip / 2) if banner else "v9 l%s -8 l%s 8" % (-strip / 2, -strip / 2) %}
      <path d="M7 15 q0 -8 8 -8 h{{ strip - 8 }} V{{ strip_end }} {{ tail }} z" fill="{{ colour }}"
            stroke="{{ colour | mix(look.ink, 0.55) }}" stroke-width="0.6"/>
      {% set size = [strip * 0.72, 24] | min %}
      <symbol src="{{ symbol or ':star' }}" x="{{ 7 + (strip - size) / 2 }}" y="11.5" size="{{ size }}" fill="{{ colour | readable }}"/>
      {% if tag is not none %}{{ parts.tag_ground(9.45, tag_top) }}{% endif %}
      {% if word %}
        <group x="{{ 7 + strip }}" y="{{ word_top + 2 }}" rotate="90">
          <text width="{{ strip_end - word_top - (-4 if banner else 3) }}" height="{{ strip }}" size="11.5" squeeze="0.68" leading="1" bold="yes" align="centre" valign="middle"
                fill="{{ colour | readable }}">{{ word | capitals }}</text>
        </group>
      {% endif %}
    {% endif %}
  </group>
  {% if tag is not none %}<tag id="{{ tag }}" x="9.45" y="{{ tag_top }}"/>{% endif %}
</face>
