{# Draws goals, for cards and documents alike. #}

{# Some rows of `goal_rows(goal)`, a badge to a card. Where that would be too small, each row gets a number. #}
{% macro pips(rows, size, align="left") %}
<choice>
  <strip align="{{ align }}" valign="middle" gap="{{ size * (0.08 if rows | selectattr('relation') | list == [] else 0.3) }}">
    {% for row in rows %}
    <strip gap="{{ size * 0.08 }}" valign="middle" radius="{{ size }}" {% if row.relation %}fill="{{ look.accent }}" stroke="{{ look.ink }}" stroke-width="0.4" padding="{{ size * 0.07 }}"{% endif %}>
      {% for pip in row.pips[:30] %}<badge of="{{ pip.key }}" mark="{{ pip.mark }}" size="{{ size }}" min-width="{{ [size * 0.65, 10] | min }}"/>{% endfor %}
      {% if row.count > 30 %}<box width="2000"/>{% endif %}
    </strip>
    {% endfor %}
  </strip>
  <prose size="{{ size * 0.85 }}" leading="1.05" align="{{ align }}" valign="middle">
    {%- for row in rows %}<b>{{ row.count }}</b>{{ "{" ~ row.key ~ "}" if row.key else "×" }}{{ "…" if row.relation == "run" else row.pips[0].mark }} {% endfor -%}
  </prose>
</choice>
{% endmacro %}

{# Any goal, as badges of at most `size`, with its alternatives side by side or else one under another. #}
{% macro drawn(goal, size, align="left") %}
{% set ways = goal_rows(goal) %}
{% if ways | length == 1 %}
{{ pips(ways[0], size, align) }}
{% else %}
<choice>
  {% for holder in ("strip", "stack") %}
  <{{ holder }} gap="2" align="{{ align }}" valign="middle">
    {% for rows in ways %}
    <strip gap="2" valign="middle">
      {% if not loop.first %}<text size="{{ size * 0.6 }}" italic="yes">{{ or_word() }}</text>{% endif %}
      {{ pips(rows, size, align) }}
    </strip>
    {% endfor %}
  </{{ holder }}>
  {% endfor %}
</choice>
{% endif %}
{% endmacro %}

{# A goal in words, never breaking after a number. #}
{% macro spelt(goal) -%}
{% for rows in goal_rows(goal) %}{{ "\n%s " % or_word() if not loop.first }}
{%- for row in rows %}{{ row.words | replace(" ", "\u00a0", 1) | curly }}{{ ("," if goal.fixed else " +") ~ " " if not loop.last }}{% endfor %}
{%- endfor %}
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
      {% if pictured %}<box width="69" max-height="10.6">{{ drawn(goal, 8.8, "right") }}</box>{% endif %}
      {% if goal.points %}<text min-width="12" size="8" bold="yes" align="right">+{{ goal.points }}</text>{% endif %}
    </strip>
    {% endfor %}
  </stack>
  {% endfor %}
</choice>
{% endmacro %}
