{# The aid card with the steps of a turn and, where there is room, what each kind does. Given: width, height. #}
{% import "cards/parts.xml" as parts %}
{% set room = height - 52 %}
{% set kinds = game.kinds.values() | selectattr("text") | list if not rules.attacks else [] %}
{% set need = namespace(height=0) %}
{% for text in rules.turn | list + kinds | map(attribute="text") | list %}
  {% set need.height = [need.height, text_height(text, width - 47, 7.5) + 2] | max %}
{% endfor %}
{% set kinds = kinds if need.height * (rules.turn | length + kinds | length) <= room else [] %}
{% set row = [room / (rules.turn | length + kinds | length), 44] | min %}
{# Steps share the room equally, unless one is too long for that. Then each has what it needs, and a share of the rest. #}
{% set least = namespace(rows=[]) %}
{% for step in rules.turn %}
  {% set least.rows = least.rows + [text_height(step, width - 47, 7) + 2 if need.height > row else 0] %}
{% endfor %}
{% set spare = [[(room - least.rows | sum) / rules.turn | length, 0] | max, row] | min %}
{% set squash = [room / (least.rows | sum or 1), 1] | min %}

<face width="{{ width }}" height="{{ height }}">
  {{ parts.aid(width, height, "Your Turn") }}
  {% for step in rules.turn %}
    {% set y = 38 + least.rows[:loop.index0] | sum * squash + loop.index0 * spare %}
    {% set row = least.rows[loop.index0] * squash + spare %}
    {% if loop.index is even and not kinds %}{{ parts.stripe(width, y, row) }}{% endif %}
    <text x="13" y="{{ y }}" width="18" height="{{ row }}" size="{{ 12 if kinds else 18 }}" font="title" align="centre" valign="middle"
          fill="{{ look.colour | mix(look.ink, 0.3) }}">{{ loop.index }}</text>
    <prose x="33" y="{{ y + 1 }}" width="{{ width - 47 }}" height="{{ row - 2 }}" size="{{ 8 if kinds else 11 }}" leading="1.05" valign="middle">{{ step }}</prose>
  {% endfor %}
  {% for kind in kinds %}
    {% set y = 39 + (rules.turn | length + loop.index0) * row %}
    {% if loop.first %}<line x1="10" y1="{{ y }}" x2="{{ width - 10 }}" y2="{{ y }}" stroke="{{ look.colour }}"/>{% endif %}
    {% if loop.index is odd %}{{ parts.stripe(width, y, row) }}{% endif %}
    <badge of="{{ kind.name }}" x="15" y="{{ y + (row - 14) / 2 }}" size="14"/>
    <prose x="33" y="{{ y + 1 }}" width="{{ width - 47 }}" height="{{ row - 2 }}" size="8" leading="1.05" valign="middle">{{ kind.text }}</prose>
  {% endfor %}
</face>
