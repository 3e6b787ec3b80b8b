{# Given: rarity (by goal), card_groups (the checklist: each has a title, kind, total and cards), card_count,
   token_count, width, height. #}
{% import "documents/parts.xml" as parts %}
{% set wide = width - 2 * parts.margin %}
{% set column = (wide - 3 * 14) / 4 %}
{% set cards = ngettext("{count} card", "{count} cards", card_count) if card_count else "" %}
{% set tokens = ngettext("{count} token", "{count} tokens", token_count) if token_count else "" %}

<document margin="{{ parts.margin }}" footer="{{ parts.foot(wide) }}">
  {{ parts.footer(wide) }}
  {{ parts.masthead(wide, pgettext("the title of a document", "Reference")) }}
  {% if game.goals %}
  <columns before="12">
    {{ parts.heading(wide, rules.goal_plural | first_capital, _("Chance of being dealt it") if rarity) }}
    {{ parts.goal_rows(wide, rarity, 24 if rules.attacks else 30) }}
  </columns>
  {% endif %}
  {% if game.kinds.values() | selectattr("text") | list %}
  <columns before="12" whole="yes">
    {{ parts.heading(wide, _("What the cards do")) }}
    {{ parts.effect_rows(wide) }}
  </columns>
  {% endif %}
  {% if rules.attacks %}
  <columns before="12" whole="yes">
    {{ parts.heading(wide, _("Which attack may steal what")) }}
    {{ parts.attack_rows(wide) }}
  </columns>
  {% endif %}

  <columns before="12" count="4" gap="14" whole="{{ game.goals | length > 0 }}">
    <title>{{ parts.heading(wide, _("Is everything here?"), [cards, tokens] | select | join(" · ")) }}</title>
    {% for group in card_groups %}
      {% if group.title %}
      <row before="9" height="19" keep="{{ group.cards | length > 0 }}">
        {% if group.kind %}<badge of="{{ group.kind }}" size="15"/>{% endif %}
        <text x="19" y="2" width="{{ column - 19 }}" size="11" bold="yes">{{ group.title | curly }} ({{ number(group.total) }})</text>
      </row>
      {% endif %}
      {% for name, count in group.cards %}
      <row keep="{{ loop.length <= 12 and not loop.last }}">
        <rect x="3" y="3" width="9" height="9" radius="1.5" stroke="{{ look.ink }}" stroke-width="0.6"/>
        <text x="19" y="2.5" width="{{ column - 19 }}" size="10">{{ name | curly }}{{ " ×%d" % count if count > 1 }}</text>
      </row>
      {% endfor %}
    {% endfor %}
  </columns>
</document>
