{# Draws goals, for cards and documents alike. `rows` are one of the ways that `goal_rows(goal)` gives. #}

{# A badge to a card. Those of a pattern are tied together. #}
{% macro badges(rows, size, align) %}
<strip align="{{ align }}" valign="middle" gap="{{ size * (0.25 if rows | selectattr('relation') | list else 0.08) }}">
  {% for row in rows %}
  <strip gap="{{ size * 0.08 }}" valign="middle" {% if row.relation %}padding="{{ size * 0.07 }}" radius="{{ size * 0.57 }}" fill="{{ look.accent }}"{% endif %}>
    {% for pip in row.pips %}<badge of="{{ pip.key }}" mark="{{ pip.mark }}" size="{{ size }}" min-width="{{ [size * 0.65, 10] | min }}"/>{% endfor %}
  </strip>
  {% endfor %}
</strip>
{% endmacro %}

{# A number and a symbol to a row, for where badges would be too small. #}
{% macro counted(rows) -%}
{% for row in rows %}<b>{{ row.count }}</b>{{ row.key | in_braces if row.key else "×" }}{{ "123" if row.relation == "run" else row.pips[0].mark }} {% endfor %}
{%- endmacro %}

{# Some ways of making a goal, in badges of at most `size`: side by side, one under another, or else counted. #}
{% macro ways_drawn(ways, size, align="left") %}
<choice>
  {% for holder in ("strip", "stack")[:ways | length] if ways | sum(start=[]) | sum(attribute="count") <= 40 %}
  <{{ holder }} gap="2" align="{{ align }}" valign="middle">
    {% for rows in ways %}
    <strip gap="2" valign="middle">
      {% if not loop.first %}<text size="{{ size * 0.6 }}" italic="yes">{{ or_word() }}</text>{% endif %}
      {{ badges(rows, size, align) }}
    </strip>
    {% endfor %}
  </{{ holder }}>
  {% endfor %}
  <prose size="{{ size * 0.85 }}" leading="1.05" align="{{ align }}" valign="middle">
    {%- for rows in ways %}{% if not loop.first %}<i>{{ or_word() }}</i> {% endif %}{{ counted(rows) }}{% endfor -%}
  </prose>
</choice>
{% endmacro %}

{% macro drawn(goal, size, align="left") %}{{ ways_drawn(goal_rows(goal), size, align) }}{% endmacro %}

{# A goal in words, never breaking after a number. #}
{% macro way_spelt(rows) -%}
{{ rows | map(attribute="words") | map("replace", " ", "\u00a0", 1) | join(" + " if rows | selectattr("relation") | list else ", ") | curly }}
{%- endmacro %}

{% macro spelt(goal) -%}
{% for rows in goal_rows(goal) %}{{ "\n%s " % or_word() if not loop.first }}{{ way_spelt(rows) }}{% endfor %}
{%- endmacro %}

{% macro stripe(shaded) %}{% if shaded %}fill="{{ look.ink }}" opacity="0.07"{% endif %}{% endmacro %}

{# The goals that a card serves. They are left off a card that has no room for them. #}
{% macro hints(serves) %}
<choice optional="yes" margin="0 0 3">
  {% for pictured in (true, false) %}
  <stack>
    {% for goal, count in serves %}
    <strip padding="0 3 0 4" gap="1" valign="middle" {{ stripe(loop.index is odd) }}>
      <text min-width="13" height="10.6" size="8.5" bold="yes" valign="middle">{{ count }}×</text>
      <text grow="1" height="10.6" size="8" valign="middle">{{ goal.name | curly }}</text>
      {% if pictured %}<box width="69" min-width="45" max-height="10.6">{{ drawn(goal, 8.8, "right") }}</box>{% endif %}
      {% if goal.points %}<text min-width="12" size="8" bold="yes" align="right">+{{ goal.points }}</text>{% endif %}
    </strip>
    {% endfor %}
  </stack>
  {% endfor %}
</choice>
{% endmacro %}
