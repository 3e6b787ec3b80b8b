{# Given: width, height. #}
{% import "cards/parts.xml" as cards %}
{% import "documents/parts.xml" as parts %}
{% set wide = width - 2 * parts.margin %}
{% set rounds = 8 %}
{% set side = wide * 0.45 if not rules.dealt else wide * 0.3 %}
{% set cell = (wide - side) / (rounds + 1 if rules.dealt else rounds) %}
{% set seats = [rules.players[1], 9] | min %}
{% set tall = 22 if seats > 4 else 24 %}

{% macro boxes(tall, start, step, count) %}
  <rect width="{{ wide }}" height="{{ tall }}" stroke="{{ parts.faint }}" stroke-width="0.5"/>
  {% for index in range(count) %}
  <line x1="{{ start + index * step }}" x2="{{ start + index * step }}" y2="{{ tall }}" stroke="{{ parts.faint }}" stroke-width="0.5"/>
  {% endfor %}
{% endmacro %}

{% macro head(first, start, step, labels) %}
<row height="19" keep="yes">
  <rect width="{{ wide }}" fill="{{ parts.tint }}"/>
  {{ boxes(19, start, step, labels | length) }}
  <text x="6" width="{{ start - 8 }}" height="19" size="10" bold="yes" valign="middle">{{ first }}</text>
  {% for label in labels %}
  <text x="{{ start + loop.index0 * step }}" width="{{ step }}" height="19" size="10" bold="yes" align="centre" valign="middle">{{ label }}</text>
  {% endfor %}
</row>
{% endmacro %}

{% set numbers = range(1, rounds + 1) | list %}
<document margin="{{ parts.margin }}" footer="{{ parts.foot(wide) }}">
  {{ parts.footer(wide) }}
  {{ parts.masthead(wide, "Score sheet") }}

  <columns before="12">
    {% set step = (wide - side) / rounds %}
    {{ parts.heading(wide, rules.goal_word | plural | capitalize ~ (" dealt" if rules.dealt else " made"), "Write in the player’s initials") }}
    {{ head("Round", side, step, numbers) }}
    {% for goal in game.goals.values() %}
    <row height="{{ tall + 2 }}">
      {{ boxes(tall + 2, side, step, rounds) }}
      <text x="6" width="{{ side - 8 if rules.dealt else side * 0.48 }}" height="{{ tall + 2 }}" size="10.5" leading="1" valign="middle">{{ goal.name | curly }}</text>
      {% if not rules.dealt %}{{ cards.pips(goal.needs, side * 0.52, tall / 2 - 6, side * 0.46, 14, 1) }}{% endif %}
    </row>
    {% endfor %}
  </columns>

  <columns before="12" whole="yes">
    {% set start = wide - (rounds + 1) * cell %}
    {{ parts.heading(wide, "Rounds won", "Tick the winner of each round") }}
    {{ head("Player" ~ (" and " ~ rules.role | lower if rules.role), start, cell, numbers + ["Wins"]) }}
    {% for _ in range(seats) %}<row height="{{ tall }}">{{ boxes(tall, start, cell, rounds + 1) }}</row>{% endfor %}
    <row before="14" height="20">
      <text width="70" height="18" size="12" bold="yes" valign="middle">Champion</text>
      <line x1="62" y1="15" x2="{{ wide * 0.5 }}" y2="15" stroke="{{ parts.faint }}" stroke-width="0.5"/>
    </row>
    {% for outcome in rules.verdicts.values() %}
    <row before="2">
      <rect y="3" width="10" height="10" radius="1.5" stroke="{{ look.ink }}" stroke-width="0.6"/>
      <text x="16" y="2.5" width="{{ wide - 16 }}" size="11">{{ outcome }}</text>
    </row>
    {% endfor %}
  </columns>
</document>
