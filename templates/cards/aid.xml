{# What the aid cards extend: a title, rows that share out the room, and a footnote. #}
{% import "cards/ornaments.xml" as ornaments %}
{% from "cards/goals.xml" import stripe %}

<face width="{{ width }}" height="{{ height }}">
  {{ ornaments.frame(look.colour, 26) }}
  <stack margin="10">
    <text height="25" margin="0 4 3" size="17" squeeze="0.6" leading="1" font="title" align="centre" valign="middle" fill="{{ look.colour | readable }}">{% block title %}{% endblock %}</text>
    {% block rows %}{% endblock %}
    <text margin="2 4 3" size="8.25" squeeze="0.85" leading="1.05" italic="yes" align="centre">{% block footnote %}{% endblock %}</text>
  </stack>
  {% block over %}{% endblock %}
</face>
