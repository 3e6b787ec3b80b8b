{# Given: width, height. #}
{% from "cards/goals.xml" import drawn %}
{% import "documents/parts.xml" as parts %}
{% set wide = width - 2 * parts.margin %}
{% set rounds = 8 %}
{% set side = wide * 0.45 if game.open_goals else wide * 0.3 %}
{% set cell = (wide - side) / (rounds if game.open_goals else rounds + 1) %}
{% set seats = [rules.players[1], 9] | min %}
{% set tall = 22 if seats > 4 else 24 %}

{# The cells of one row, as tall as it turns out. #}
{% macro cells(start, step, count) %}
  <rect width="{{ start }}" stroke="{{ parts.faint }}" stroke-width="0.5"/>
  {% for index in range(count) %}
  <rect x="{{ start + index * step }}" width="{{ step }}" stroke="{{ parts.faint }}" stroke-width="0.5"/>
  {% endfor %}
{% endmacro %}

{% macro head(first, start, step, labels) %}
<row height="19" keep="yes">
  <rect width="{{ wide }}" fill="{{ parts.tint }}"/>
  {{ cells(start, step, labels | length) }}
  <text x="6" width="{{ start - 8 }}" height="19" size="10" bold="yes" valign="middle">{{ first }}</text>
  {% for label in labels %}
  <text x="{{ start + loop.index0 * step }}" width="{{ step }}" height="19" size="10" squeeze="0.7" bold="yes" align="centre" valign="middle">{{ label }}</text>
  {% endfor %}
</row>
{% endmacro %}

{% set numbers = range(1, rounds + 1) | list %}
<document margin="{{ parts.margin }}" footer="{{ parts.foot(wide) }}">
  {{ parts.footer(wide) }}
  {{ parts.masthead(wide, _("Score sheet")) }}

  <columns before="12">
    {% set step = (wide - side) / rounds %}
    {{ parts.heading(wide, rules.goal_plural | first_capital, _("Write in who was dealt each") if game.dealt_goals else _("Write in who made each")) }}
    {{ head(_("Round"), side, step, numbers) }}
    {% for goal in game.goals.values() %}
    <row height="{{ tall + 2 }}">
      {{ cells(side, step, rounds) }}
      <strip width="{{ side }}" min-height="{{ tall + 2 }}" padding="1 4 1 6" gap="4" valign="middle">
        <text grow="1" size="10.5" squeeze="0.85" leading="1">{{ goal.name | curly }}</text>
        {% if goal.key in game.open_goals %}<box width="{{ side * 0.46 }}">{{ drawn(goal, 14, "right") }}</box>{% endif %}
        {% if goal.points %}<text min-width="16" size="10" bold="yes" align="right">+{{ goal.points }}</text>{% endif %}
      </strip>
    </row>
    {% endfor %}
  </columns>

  <columns before="12" whole="yes">
    {% set start = wide - (rounds + 1) * cell %}
    {{ parts.heading(wide, _("Rounds won"), _("Write in each round’s points") if rules.points_to_win else _("Tick the winner of each round")) }}
    {{ head(_("Player") ~ (" / " ~ game.name_of(rules.role) if rules.role), start, cell, numbers + [pgettext("a narrow column of rounds won", "Wins")]) }}
    {% for seat in range(seats) %}<row height="{{ tall }}">{{ cells(start, cell, rounds + 1) }}</row>{% endfor %}
    <row before="14" height="20">
      <strip width="{{ wide / 2 }}" height="15" gap="6" valign="bottom">
        <text size="12" bold="yes">{{ _("Champion") }}</text>
        <rect grow="1" height="0.5" fill="{{ parts.faint }}" solid="yes"/>
      </strip>
    </row>
    {% for outcome in rules.verdicts.values() %}
    <row before="2">
      <rect y="3" width="10" height="10" radius="1.5" stroke="{{ look.ink }}" stroke-width="0.6"/>
      <text x="16" y="2.5" width="{{ wide - 16 }}" size="11">{{ outcome }}</text>
    </row>
    {% endfor %}
  </columns>
</document>
