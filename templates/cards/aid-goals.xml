{# The aid card that lists the goals. Given: goals (up to 10), width, height. #}
{% extends "cards/aid.xml" %}
{% from "cards/goals.xml" import drawn, spelt %}

{% block title %}{{ rules.goal_plural | first_capital }}{% endblock %}

{% block rows %}
<stack grow="1">
  {% for goal in goals %}
  <stack grow="1" max-height="{{ 100 if loop.length < 3 else 200 }}" padding="0.5 2 0.5 4" gap="1" valign="middle" {{ stripe(loop.index is even) }}>
    <strip gap="2" valign="middle">
      <text grow="1" min-width="{{ goal.name.split() | map('text_width', 7.1) | max }}" size="{{ 8.25 if loop.length > 6 else 10 }}" leading="0.98" bold="yes" valign="middle">{{ goal.name | curly }}</text>
      <box width="{{ '44%' if goal.points else '51%' }}" min-width="30%">{{ drawn(goal, 12.5, "right") }}</box>
      {% if goal.points %}<text min-width="14" size="10" bold="yes" align="right">+{{ goal.points }}</text>{% endif %}
    </strip>
    {% if not goal.fixed %}<text size="8" leading="1">{{ spelt(goal) }}</text>{% endif %}
  </stack>
  {% endfor %}
</stack>
{% endblock %}

{% block footnote %}
{%- if not game.goals.values() | selectattr("repeat") | list %}{{ _("Each is made once a round.") }} {% endif %}
{%- if rules.points_to_win %}{{ ngettext("Score {count} point to win.", "Score {count} points to win.", rules.points_to_win) }}
{%- else %}{# Translators: {count} is a number of goals, such as melds. #}{{ ngettext("Make {count} to win.", "Make {count} to win.", rules.to_win) }}{% endif %}
{%- endblock %}
