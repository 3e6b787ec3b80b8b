{# What the documents share. `wide` is the width between the margins. #}
{% set margin = 40 %}
{% set dark = look.colour | mix(look.ink, 0.25) %}
{% set faint = look.ink | mix("#ffffff", 0.35) %}
{% set tint = look.paper | mix(look.accent, 0.12) %}

{% macro masthead(wide, name, tall=54) %}
<columns>
  <row>
    <strip width="{{ wide }}" height="{{ tall }}" padding="4 16 4 7" gap="9" radius="8" fill="{{ look.colour }}" stroke="{{ look.colour }}">
      {% if look.back %}<picture src="{{ look.back }}" width="{{ tall - 8 }}"/>{% endif %}
      <text grow="1" margin="0 0 0 {{ 0 if look.back else 9 }}" size="27" squeeze="0.7" leading="1" font="title" valign="middle"
            fill="{{ look.colour | readable }}">{{ game.title | curly }}</text>
      <text width="110" size="12" bold="yes" align="right" valign="middle"
            fill="{{ look.colour | readable | mix(look.accent, 0.7) }}">{{ name | capitals }}</text>
    </strip>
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
  <text width="{{ wide - (180 if aside else 0) }}" height="18" size="15" leading="1" font="title" valign="middle" fill="{{ dark }}">{{ words }}</text>
  {% if aside %}<text x="{{ wide - 176 }}" y="6" width="170" height="10" size="8.5" italic="yes" align="right">{{ aside }}</text>{% endif %}
  <line y1="20" x2="{{ wide }}" y2="20" stroke="{{ look.accent | mix(look.ink, 0.15) }}" stroke-width="1"/>
</row>
{% endmacro %}

{# A line of a table. Every other one is shaded. #}
{% macro line(wide, tall, shaded) %}
<row>
  <strip width="{{ wide }}" min-height="{{ tall }}" padding="2 6" gap="6" valign="middle" radius="4" {% if shaded %}fill="{{ tint }}"{% endif %}>
    {{ caller() }}
  </strip>
</row>
{% endmacro %}

{% macro needs(goal) %}{% from "cards/goals.xml" import spelt %}{{ spelt(goal) }}{% endmacro %}

{% macro goal_rows(wide, rarity, tall=27) %}
{% from "cards/goals.xml" import drawn, spelt %}
{% set scored = game.goals.values() | selectattr("points") | list %}
{% for goal in game.goals.values() %}
{% call line(wide, tall, loop.index is odd) %}
  <text width="116" size="11.5" squeeze="0.85" leading="1" bold="yes">{{ goal.name | curly }}</text>
  <box width="{{ wide * (0.29 if rarity or scored else 0.33) }}">{{ drawn(goal, tall - 8) }}</box>
  <text grow="1" size="9.5" squeeze="0.85" leading="1.05">{{ spelt(goal) }}</text>
  {% if scored %}<text width="46" size="9.5" bold="yes" align="right">{{ points_words(goal) }}</text>{% endif %}
  {% if rarity %}<text width="62" size="9.5" squeeze="0.85" leading="1" align="right">{{ rarity[goal.key] }}</text>{% endif %}
{% endcall %}
{% endfor %}
{% endmacro %}

{% macro effect_rows(wide) %}
{% for kind in game.kinds.values() if kind.text %}
{% call line(wide, 22, loop.index is odd) %}
  <badge of="{{ kind.key }}" size="17"/>
  <text width="93" size="11" bold="yes">{{ kind.name | curly }}</text>
  <prose grow="1" size="10.5">{{ kind.text }}</prose>
{% endcall %}
{% endfor %}
{% endmacro %}

{# A few kinds go across, and any more begin another table. #}
{% macro attack_rows(wide) %}
{% for targets in rules.attacks.values() | map(attribute="of") | map("list") | sum(start=[]) | unique | batch(4) %}
{% set column = (wide - 176) / targets | length - 6 %}
<row before="{{ 0 if loop.first else 8 }}" keep="yes">
  <strip width="{{ wide }}" min-height="20" padding="0 6 0 176" gap="6" valign="middle">
    {% for key in targets %}<prose width="{{ column }}" size="11" bold="yes" align="centre">{{ key | in_braces }} {{ game.name_of(key) }}</prose>{% endfor %}
  </strip>
</row>
{% for name, attack in rules.attacks.items() %}
{% call line(wide, 22, loop.index is odd) %}
  <badge of="{{ name }}" size="18"/>
  <text width="140" size="11" leading="1" bold="yes">{{ game.name_of(name) | curly }}</text>
  {% for key in targets %}
  <text width="{{ column }}" size="10.5" align="centre" bold="{{ key in attack.of }}">
    {% if key not in attack.of %}{{ pgettext("whether an attack may steal a card", "no") }}
    {% elif key == attack.of[0] %}{{ attack.takes }}
    {% else %}{# Translators: in a table, how many of another kind an attack may steal instead. #}{{ _("or {count}", count=attack.takes) }}{% endif %}
  </text>
  {% endfor %}
{% endcall %}
{% endfor %}
{% endfor %}
{% endmacro %}
