{# The aid card with the steps of a turn and, where there is room, what each kind does. Given: width, height. #}
{% extends "cards/aid.xml" %}
{% set kinds = [] if rules.attacks else game.kinds.values() | selectattr("text") | list %}

{% macro steps(size, striped) %}
{% for step in rules.turn %}
<strip grow="1" padding="1 4 1 3" gap="2" valign="middle" {{ stripe(striped and loop.index is even) }}>
  <text width="18" size="{{ size * 1.55 }}" font="title" align="centre" fill="{{ look.colour | mix(look.ink, 0.3) }}">{{ loop.index }}</text>
  <prose grow="1" size="{{ size }}" leading="1.05" valign="middle">{{ step }}</prose>
</strip>
{% endfor %}
{% endmacro %}

{% block title %}{{ _("Your Turn") }}{% endblock %}

{% block rows %}
<choice grow="1" margin="0 0 -3">
  {% if kinds %}
  <stack>
    {{ steps(8, false) }}
    <rect height="0" stroke="{{ look.colour }}"/>
    {% for kind in kinds %}
    <strip grow="1" padding="1 4 1 5" gap="4" valign="middle" {{ stripe(loop.index is odd) }}>
      <badge of="{{ kind.key }}" size="14"/>
      <prose grow="1" size="8" leading="1.03" valign="middle">{{ kind.text }}</prose>
    </strip>
    {% endfor %}
  </stack>
  {% endif %}
  <stack>
    {{ steps(11, true) }}
    {% if rules.turn | length < 4 %}<box grow="{{ 4 - rules.turn | length }}"/>{% endif %}
  </stack>
</choice>
{% endblock %}
