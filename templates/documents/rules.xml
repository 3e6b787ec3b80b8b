{# Given: sections (whether each takes the page's width, and its blocks of rules.md), rarity, width, height. #}
{% import "documents/parts.xml" as parts %}
{% set wide = width - 2 * parts.margin %}
{% set column = (wide - 20) / 2 %}

{% macro example(block) %}
  {% set shown = block.cards | length %}
  {# Long names get wider tiles, and as many lines as they need. #}
  {% set wordy = block.cards | map("text_width", 7) | max | default(0) > 70 or (block.cards | join(" ")).split() | map("text_width", 7) | max | default(0) > 40 %}
  {% set across = [shown, 5] | min if wordy else shown if shown <= 7 else [(shown + 1) // 2, 8] | min %}
  {% set tile = [(wide + 5) / (across or 1) - 5, 98 if wordy else 74] | min %}
  {% set label = namespace(height=20) %}
  {% for name in block.cards %}{% set label.height = [label.height, text_height("<b>%s</b>" % name, tile - 19, 7)] | max %}{% endfor %}
  {% for names in block.cards | batch(across) %}
  <row before="5" height="{{ tile * 0.8 + label.height + 4 }}" keep="{{ loop.last or loop.length < 4 }}">
    {% for name in names %}
    {% set rows = game.cards | selectattr("name", "eq", name) | list %}
    {% set card, colour = rows[loop.index0 % rows | length], game.colour_of(name) %}
    <group x="{{ (wide - (tile + 5) * names | length + 5) / 2 + (tile + 5) * loop.index0 }}">
      <rect width="{{ tile }}" height="{{ tile * 0.8 + label.height + 2 }}" radius="5" fill="{{ colour }}" stroke="{{ look.ink }}" stroke-width="0.5"/>
      <rect x="2" y="2" width="{{ tile - 4 }}" height="{{ tile * 0.8 - 2 }}" radius="3.5" fill="{{ look.paper }}"/>
      {% if card.art %}
      <picture src="{{ card.art }}" x="2" y="2" width="{{ tile - 4 }}" height="{{ tile * 0.8 - 2 }}" radius="3.5" fit="{{ 'cover' if 1.1 < aspect(card.art) < 1.4 else 'contain' }}"/>
      {% else %}
      <symbol of="{{ name }}" x="{{ tile * 0.25 }}" y="{{ tile * 0.15 + 1 }}" size="{{ tile * 0.5 }}" fill="{{ colour | mix(look.ink, 0.12) }}"/>
      {% endif %}
      <symbol of="{{ name }}" x="4" y="{{ tile * 0.8 + 5 }}" size="12" fill="{{ colour | readable }}"/>
      <text x="17" y="{{ tile * 0.8 + 1 }}" width="{{ tile - 19 }}" height="{{ label.height }}" size="9" leading="1" bold="yes" align="centre" valign="middle"
            fill="{{ colour | readable }}">{{ name | curly }}</text>
    </group>
    {% endfor %}
  </row>
  {% endfor %}
  <row before="3"><prose x="30" width="{{ wide - 60 }}" size="10" italic="yes" align="centre">{{ block.text }}</prose></row>
{% endmacro %}

<document margin="{{ parts.margin }}" footer="{{ parts.foot(wide) }}">
  {{ parts.footer(wide) }}
  {{ parts.masthead(wide, "Rules", 72) }}
  {% if game.blurb %}
  <columns before="10"><row><prose width="{{ wide }}" size="12.5" italic="yes" align="centre">{{ game.blurb }}</prose></row></columns>
  {% endif %}

  {% for takes_width, blocks in sections %}
  {% if takes_width %}
    {% for block in blocks %}
    <columns before="14" whole="yes">
      {% if block.what == "example" %}{{ example(block) }}
      {% elif block.what == "goals" %}{{ parts.heading(wide, "The " ~ rules.goal_word | plural) if game.goals }}{{ parts.goal_rows(wide, {}, 22) }}
      {% elif rules.attacks %}{{ parts.heading(wide, "Which attack may steal what") }}{{ parts.attack_rows(wide) }}
      {% elif game.kinds.values() | selectattr("text") | list %}{{ parts.heading(wide, "What the cards do") }}{{ parts.effect_rows(wide) }}
      {% endif %}
    </columns>
    {% endfor %}
  {% else %}
  {% set items = blocks | selectattr("what", "eq", "item") | list %}
  <columns before="14" count="2" gap="20">
    {% for block in blocks %}
      {% if block.what == "heading" %}
        {{ parts.heading(column, block.text) }}
      {% elif block.what == "ruling" %}
        <row before="5">
          <rect width="{{ column }}" radius="3" fill="{{ parts.tint }}"/>
          <rect width="2" fill="{{ look.colour }}" solid="yes"/>
          <prose x="9" y="4" width="{{ column - 14 }}" size="10.25" leading="1.18">**House ruling.** {{ block.text }}</prose>
        </row>
      {% else %}
        {% set indent = 14 if block.what == "item" else 0 %}
        <row before="{{ 4 if indent else 6.5 }}" keep="{{ indent > 0 and loop.nextitem is defined and loop.nextitem.what == 'item' and items | length <= 12 }}">
          <text width="14" size="11.25" bold="yes" fill="{{ parts.dark }}">{{ block.bullet }}</text>
          <prose x="{{ indent }}" width="{{ column - indent }}" size="11.25" leading="1.2">{{ block.text }}</prose>
        </row>
      {% endif %}
    {% endfor %}
  </columns>
  {% endif %}
  {% endfor %}

  {% if game.credit %}
  <columns before="14"><row><text width="{{ wide }}" size="9" italic="yes" align="centre">{{ game.credit }}</text></row></columns>
  {% endif %}
</document>
