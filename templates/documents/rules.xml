{# Given: sections (whether each takes the page's width, and its blocks of rules.md), tagged (whether the cards have
   photo tags), rarity, width, height. #}
{% import "documents/parts.xml" as parts %}
{% set wide = width - 2 * parts.margin %}
{% set column = (wide - 20) / 2 %}

{# A card in small. Where a name has several pictures, `place` takes them in turn. #}
{% macro tile(key, place, size) %}
  {% set rows = game.cards | selectattr("key", "eq", key) | list %}
  {% set card, colour = rows[place % rows | length], game.colour_of(key) %}
  <stack width="{{ size }}" padding="2" radius="5" fill="{{ colour }}" stroke="{{ look.ink }}" stroke-width="0.5">
    <box height="{{ size * 0.8 - 2 }}" radius="3.5" fill="{{ look.paper }}" align="centre" valign="middle">
      {% if card.art %}
      <picture src="{{ card.art }}" width="{{ size - 4 }}" height="{{ size * 0.8 - 2 }}" radius="3.5" fit="{{ 'cover' if 1.1 < aspect(card.art) < 1.4 else 'contain' }}"/>
      {% else %}
      <symbol of="{{ key }}" size="{{ size / 2 }}" fill="{{ colour | mix(look.ink, 0.12) }}"/>
      {% endif %}
    </box>
    <strip grow="1" min-height="20" padding="1 0 0 2" gap="1" valign="middle">
      <symbol of="{{ key }}" size="12" fill="{{ colour | readable }}"/>
      <text grow="1" size="9" squeeze="0.8" leading="1" bold="yes" align="centre" fill="{{ colour | readable }}">{{ game.name_of(key) | curly }}</text>
    </strip>
  </stack>
{% endmacro %}

{% macro example(block) %}
  {% set across, size = tiling(block.cards, wide) %}
  {% for keys in block.cards | batch(across) %}
  <row before="5" keep="{{ loop.last or loop.length < 4 }}">
    <strip width="{{ wide }}" gap="5" align="centre">{% for key in keys %}{{ tile(key, loop.index0, size) }}{% endfor %}</strip>
  </row>
  {% endfor %}
  <row before="5"><prose x="30" width="{{ wide - 60 }}" size="10" italic="yes" align="centre">{{ block.text }}</prose></row>
{% endmacro %}

{% macro table(what) %}
  {% if what == "goals" %}{{ parts.heading(wide, rules.goal_plural | first_capital) if game.goals }}{{ parts.goal_rows(wide, {}, 21) }}
  {% elif rules.attacks %}{{ parts.heading(wide, _("Which attack may steal what")) }}{{ parts.attack_rows(wide) }}
  {% elif game.kinds.values() | selectattr("text") | list %}{{ parts.heading(wide, _("What the cards do")) }}{{ parts.effect_rows(wide) }}
  {% endif %}
{% endmacro %}

{% macro ruling(block) %}
  <row before="5">
    <rect width="{{ column }}" radius="3" fill="{{ parts.tint }}"/>
    <rect width="2" fill="{{ look.colour }}" solid="yes"/>
    <prose x="9" y="4" width="{{ column - 14 }}" size="10.25" leading="1.18">**{{ _("House ruling.") }}** {{ block.text }}</prose>
  </row>
{% endmacro %}

{% macro paragraph(block, keep) %}
  {% set indent = 14 if block.what == "item" else 0 %}
  <row before="{{ 4 if indent else 6.5 }}" keep="{{ keep }}">
    <text width="14" size="10.75" bold="yes" fill="{{ parts.dark }}">{{ block.bullet }}</text>
    <prose x="{{ indent }}" width="{{ column - indent }}" size="10.75" leading="1.18">{{ block.text }}</prose>
  </row>
{% endmacro %}

<document margin="{{ parts.margin }}" footer="{{ parts.foot(wide) }}">
  {{ parts.footer(wide) }}
  {{ parts.masthead(wide, _("Rules"), 60) }}
  {% if game.blurb %}
  <columns before="10"><row><prose width="{{ wide }}" size="12.5" italic="yes" align="centre">{{ game.blurb }}</prose></row></columns>
  {% endif %}

  {% for takes_width, blocks in sections %}
  {% if takes_width %}
    {% for block in blocks %}
    <columns before="14" whole="yes">{{ example(block) if block.what == "example" else table(block.what) }}</columns>
    {% endfor %}
  {% else %}
  {# A short list stays in one column. #}
  {% set few_items = blocks | selectattr("what", "eq", "item") | list | length <= 12 %}
  <columns before="14" count="2" gap="20">
    {% for block in blocks %}
      {% set within_list = block.what == "item" and loop.nextitem is defined and loop.nextitem.what == "item" %}
      {% if block.what == "heading" %}{{ parts.heading(column, block.text) }}
      {% elif block.what == "ruling" %}{{ ruling(block) }}
      {% else %}{{ paragraph(block, within_list and few_items) }}{% endif %}
    {% endfor %}
  </columns>
  {% endif %}
  {% endfor %}

  {% if tagged %}
  <columns before="14">
    <row>
      <strip width="{{ wide }}" padding="6 10" gap="8" valign="middle" radius="4" fill="{{ parts.tint }}">
        {# Only a likeness: a real tag would be read as a card, in a photo of the table. #}
        <box width="24" height="24">
          <rect width="24" height="24" fill="#000000" solid="yes"/>
          <path d="M4 4 h8 v4 h-4 v4 h-4 z M16 4 h4 v8 h-4 z M12 12 h4 v4 h4 v4 h-12 v-4 h4 z" fill="#ffffff"/>
        </box>
        <prose grow="1" size="10">{{ _("**The black tag** on each card plays no part in the game. If you keep score on a phone, one photo of your cards is enough: Meldwright reads their tags and judges the claim.") }}</prose>
      </strip>
    </row>
  </columns>
  {% endif %}
  {% if game.credit %}
  <columns before="10"><row><text width="{{ wide }}" size="9" italic="yes" align="centre">{{ game.credit }}</text></row></columns>
  {% endif %}
</document>
