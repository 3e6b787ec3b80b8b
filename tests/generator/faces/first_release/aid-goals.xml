{# The aid card that lists the melds. Given: goals (up to 10), width, height. #}
{% import "cards/parts.xml" as parts %}
{% set row = [(height - 63) / goals | length, 38] | min %}
{% set names = (width - 28) * 0.4 %}

<face width="{{ width }}" height="{{ height }}">
  {{ parts.aid(width, height, "The " ~ rules.goal_word | plural | title) }}
  {% for goal in goals %}
    {% set y = 38 + loop.index0 * row %}
    {% if loop.index is even %}{{ parts.stripe(width, y, row) }}{% endif %}
    <text x="14" y="{{ y }}" width="{{ names }}" height="{{ row }}" size="8.25" leading="1" bold="yes" valign="middle">{{ goal.name | curly }}</text>
    {% set size = [row - 3, 12.5] | min %}
    {{ parts.pips(goal.needs, 16 + names, y + (row - size) / 2, width - 28 - names, size, 1) }}
  {% endfor %}
  <text x="12" y="{{ height - 25 }}" width="{{ width - 24 }}" height="14" size="8" leading="1" italic="yes" align="centre"
        valign="middle">Each is made once a round. Make {{ rules.to_win }} to win.</text>
</face>
