{# The aid card that shows which attack may steal what. Given: attacks (up to 7), width, height. #}
{% import "cards/parts.xml" as parts %}
{% set row = [(height - 78) / attacks | length, 40] | min %}
{% set size = [row - 4, 24] | min %}

<face width="{{ width }}" height="{{ height }}">
  {{ parts.aid(width, height, "Attacks") }}
  {% for name, attack in attacks.items() %}
    {% set y = 38 + loop.index0 * row %}
    {% if loop.index is even %}{{ parts.stripe(width, y, row) }}{% endif %}
    <badge of="{{ name }}" x="14" y="{{ y + (row - size) / 2 }}" size="{{ size }}"/>
    <text x="43" y="{{ y + 1 }}" width="{{ width - 57 }}" height="{{ row / 2 - 2 }}" size="10" bold="yes" valign="bottom">{{ name | curly }}</text>
    <prose x="43" y="{{ y + row / 2 + 1 }}" width="{{ width - 57 }}" height="{{ row / 2 - 1 }}" size="10">Steals {{ attack.takes }}:
      {%- for kind in attack.of %} {{ "or " if loop.last and not loop.first }}{{ "{" ~ kind ~ "}" }}{{ " " ~ game.word_for(kind, attack.takes) if loop.length == 1 }}{% endfor %}</prose>
  {% endfor %}
  {# This holds in the turn rules that have attacks. A game with rules of its own may differ. #}
  <text x="14" y="{{ height - 39 }}" width="{{ width - 28 }}" height="27" size="8.5" italic="yes" align="centre"
        valign="middle">{{ "You steal from the table, never from a hand, and lay the card down at once." if rules.play }}</text>
</face>
