{# What the documents share. `wide` is the width between the margins. #}
{% import "cards/parts.xml" as cards %}
{% set margin = 40 %}
{% set dark = look.colour | mix(look.ink, 0.25) %}
{% set faint = look.ink | mix("#ffffff", 0.35) %}
{% set tint = look.paper | mix(look.accent, 0.12) %}

{% macro masthead(wide, name, tall=54) %}
<columns>
  <row height="{{ tall }}">
    <rect width="{{ wide }}" radius="8" fill="{{ look.colour }}" stroke="{{ look.colour }}"/>
    {% set emblem = tall - 8 if look.back else 0 %}
    {% if emblem %}<picture src="{{ look.back }}" x="7" y="4" width="{{ emblem }}" height="{{ emblem }}"/>{% endif %}
    <text x="{{ emblem + 16 }}" width="{{ wide - emblem - 130 }}" height="{{ tall }}" size="27" leading="1" font="title" valign="middle"
          fill="{{ look.colour | readable }}">{{ game.title | curly }}</text>
    <text x="{{ wide - 110 }}" width="94" height="{{ tall }}" size="12" bold="yes" align="right" valign="middle"
          fill="{{ look.colour | readable | mix(look.accent, 0.7) }}">{{ name | upper }}</text>
  </row>
</columns>
{% endmacro %}

{# The height to leave for the footer, which grows with a long notice. #}
{% macro foot(wide) %}{{ [text_height(game.notice, wide - 70, 7) - 8, 12] | max }}{% endmacro %}

{% macro footer(wide) %}
<footer>
  <text y="8" width="{{ wide - 60 }}" height="{{ foot(wide) | float + 8 }}" size="8" fill="{{ faint }}">{{ game.notice or game.title | curly }}</text>
  <text x="{{ wide - 60 }}" y="8" width="60" size="8" align="right" fill="{{ faint }}">[page]</text>
</footer>
{% endmacro %}

{% macro heading(wide, words, aside="") %}
<row before="11" height="23" keep="yes">
  <text width="{{ wide - (150 if aside else 0) }}" height="18" size="15" leading="1" font="title" valign="middle" fill="{{ dark }}">{{ words }}</text>
  {% if aside %}<text x="{{ wide - 146 }}" y="6" width="140" height="10" size="8.5" italic="yes" align="right">{{ aside }}</text>{% endif %}
  <line y1="20" x2="{{ wide }}" y2="20" stroke="{{ look.accent | mix(look.ink, 0.15) }}" stroke-width="1"/>
</row>
{% endmacro %}

{# A goal's needs in words, never breaking after a number. #}
{% macro needs(goal) %}{{ game.spell(goal.needs) | map("replace", " ", "\u00a0", 1) | join(", ") | curly }}{% endmacro %}

{% macro goal_rows(wide, rarity, tall=27) %}
{% set most = game.goals.values() | map(attribute="needs") | map("items") | map("sum", 1) | max | default(0) %}
{% set pips = [wide * (0.29 if rarity else 0.37), [most * (tall - 8) * 1.08, 60] | max] | min %}
{% for goal in game.goals.values() %}
<row height="{{ tall }}">
  {% if loop.index is odd %}<rect width="{{ wide }}" radius="4" fill="{{ tint }}"/>{% endif %}
  <text x="6" width="118" height="{{ tall }}" size="11.5" leading="1" bold="yes" valign="middle">{{ goal.name | curly }}</text>
  {{ cards.pips(goal.needs, 128, 4, pips, tall - 8) }}
  {% set words = wide - 144 - pips - (62 if rarity else 0) %}
  {% set size = 9.5 if text_height(needs(goal) | striptags, words, 9.5) < 12 else 8.5 %}
  <text x="{{ 140 + pips }}" y="{{ [(tall - text_height(needs(goal) | striptags, words, size)) / 2, 2] | max }}" width="{{ words }}" size="{{ size }}">{{ needs(goal) }}</text>
  {% if rarity %}<text x="{{ wide - 68 }}" width="62" height="{{ tall }}" size="9.5" align="right" valign="middle">{{ rarity[goal.name] }}</text>{% endif %}
</row>
{% endfor %}
{% endmacro %}

{% macro effect_rows(wide) %}
{% for kind in game.kinds.values() if kind.text %}
<row height="22">
  {% if loop.index is odd %}<rect width="{{ wide }}" radius="4" fill="{{ tint }}"/>{% endif %}
  <badge of="{{ kind.name }}" x="6" y="2.5" size="17"/>
  <text x="30" y="5.5" width="94" size="11" bold="yes">{{ kind.name | curly }}</text>
  <prose x="128" y="5.75" width="{{ wide - 134 }}" size="10.5">{{ kind.text }}</prose>
</row>
{% endfor %}
{% endmacro %}

{# A few kinds go across, and any more begin another table. #}
{% macro attack_rows(wide) %}
{% for targets in rules.attacks.values() | map(attribute="of") | map("list") | sum(start=[]) | unique | batch(4) %}
{% set column = (wide - 160) / targets | length %}
<row before="{{ 0 if loop.first else 8 }}" height="20" keep="yes">
  {% for kind in targets %}
  <prose x="{{ 160 + loop.index0 * column }}" width="{{ column }}" height="20" size="11" bold="yes" align="centre" valign="middle">{{ "{" ~ kind ~ "} " ~ kind }}</prose>
  {% endfor %}
</row>
{% for name, attack in rules.attacks.items() %}
<row height="22">
  {% if loop.index is odd %}<rect width="{{ wide }}" radius="4" fill="{{ tint }}"/>{% endif %}
  <badge of="{{ name }}" x="6" y="2" size="18"/>
  <text x="30" width="130" height="22" size="11" leading="1" bold="yes" valign="middle">{{ name | curly }}</text>
  {% for kind in targets %}
  <text x="{{ 160 + loop.index0 * column }}" width="{{ column }}" height="22" size="10.5" align="centre" valign="middle"
        bold="{{ kind in attack.of }}">{{ "no" if kind not in attack.of else ("or " if attack.of.index(kind) else "") ~ attack.takes }}</text>
  {% endfor %}
</row>
{% endfor %}
{% endfor %}
{% endmacro %}
