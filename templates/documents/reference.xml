{# Given: rarity (by goal), checklist (each kind's cards and copies), width, height. #}
{% import "documents/parts.xml" as parts %}
{% set wide = width - 2 * parts.margin %}
{% set column = (wide - 3 * 14) / 4 %}

<document margin="{{ parts.margin }}" footer="{{ parts.foot(wide) }}">
  {{ parts.footer(wide) }}
  {{ parts.masthead(wide, "Reference") }}
  {% if game.goals %}
  <columns before="12">
    {{ parts.heading(wide, "The " ~ rules.goal_word | plural, "Chance of being dealt it" if rarity) }}
    {{ parts.goal_rows(wide, rarity, 24 if rules.attacks else 30) }}
  </columns>
  {% endif %}
  {% if game.kinds.values() | selectattr("text") | list %}
  <columns before="12" whole="yes">
    {{ parts.heading(wide, "What the cards do") }}
    {{ parts.effect_rows(wide) }}
  </columns>
  {% endif %}
  {% if rules.attacks %}
  <columns before="12" whole="yes">
    {{ parts.heading(wide, "Which attack may steal what") }}
    {{ parts.attack_rows(wide) }}
  </columns>
  {% endif %}

  <columns before="12" count="4" gap="14" whole="{{ game.goals | length > 0 }}">
    <title>{{ parts.heading(wide, "Is everything here?", "%d cards" % game.supply.values() | sum) }}</title>
    {% for kind, cards in checklist.items() %}
      {% set together = cards | length <= 12 %}
      {% if kind %}
      <row before="9" height="19" keep="yes">
        <badge of="{{ kind }}" size="15"/>
        <text x="19" y="2" width="{{ column - 19 }}" size="11" bold="yes">{{ game.kinds[kind].plural | curly }} ({{ cards | sum(attribute=1) }})</text>
      </row>
      {% endif %}
      {% for card, count in cards %}
      <row keep="{{ together and not loop.last }}">
        <rect x="3" y="3" width="9" height="9" radius="1.5" stroke="{{ look.ink }}" stroke-width="0.6"/>
        <text x="19" y="2.5" width="{{ column - 19 }}" size="10">{{ card.name | curly }}{{ " ×%d" % count if count > 1 }}</text>
      </row>
      {% endfor %}
    {% endfor %}
  </columns>
</document>
