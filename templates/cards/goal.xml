{# A meld or recipe card. Given: goal, tag (or none), width, height. #}
{% import "cards/ornaments.xml" as ornaments %}
{% import "cards/goals.xml" as goals %}
{% set large = height > 330 %}
{% set band = 42 if large else 35 %}
{% set dark = look.colour | mix(look.ink, 0.3) %}

{% set heading %}
<strip height="{{ band }}" padding="0 4 1 0.5" gap="4" valign="middle">
  {% if tag is not none %}
    {% if large or look.style != "banner" %}{{ ornaments.tag(tag) }}{% else %}<tag id="{{ tag }}" margin="0 0 0 1.5"/>{% endif %}
  {% endif %}
  <text grow="1" margin="0 0 0 {{ 4 if tag is none else 0 }}" size="{{ 21 if large else 17 }}" squeeze="0.78" leading="1" font="title" align="centre" valign="middle"
        fill="{{ look.colour | readable }}">{{ goal.name | curly }}</text>
</strip>
{% endset %}

{% set foot %}
{% if goal.text %}
<prose margin="1 6 5" size="{{ 10 if large else 8 }}" italic="yes" align="centre">{{ goal.text }}</prose>
{% elif height > 200 %}
<text margin="1 6 5" size="{{ 10 if large else 8 }}" italic="yes" align="centre">
  {%- if rules.dealt and goal.fixed %}{{ ngettext("Be first to lay it on your table.", "Be first to lay all {count} on your table.", goal.size) }}
  {%- elif rules.dealt %}{{ _("Be first to lay these cards on your table.") }}
  {%- elif goal.repeat %}{{ _("It may be made again and again.") }}
  {%- else %}{{ _("Take this card when you make it.") }}{% endif -%}
</text>
{% endif %}
{% endset %}

<face width="{{ width }}" height="{{ height }}">
  {% block ground %}{{ ornaments.frame(look.colour, band) }}{% endblock %}

  {% block body %}
  <choice margin="10">
    {# Where there is room, each group has a row of its own. #}
    <stack>
      {{ heading }}
      {% if goal.art %}{{ ornaments.window(goal.art, look.colour, "128u") }}{% endif %}
      {% if goal.art or goal.points %}{{ ornaments.scroll(points_words(goal) or rules.goal_word, look.colour, -7 if goal.art else 8) }}{% endif %}
      <stack grow="1" margin="3 0" valign="middle">
        {% for rows in goal_rows(goal) %}
        {% if not loop.first %}<text height="13" size="11" italic="yes" align="centre" valign="middle">– {{ or_word() }} –</text>{% endif %}
        {% for row in rows %}
        <stack padding="2.5 3 2.5 4" gap="2" valign="middle" grow="1" min-height="22" max-height="{{ 70 if row.relation else 36 }}" {{ goals.stripe(loop.index is even) }}>
          <strip gap="2" valign="middle">
            <text width="24" size="19" font="title" align="centre" fill="{{ dark }}">{{ row.count }}</text>
            <text grow="1" size="{{ 11 if row.relation else 13 }}" smallest="8" leading="1" bold="yes" valign="middle">{{ row.label | curly }}</text>
            {% if not row.relation %}<box width="41%" height="24" min-height="15">{{ goals.pips([row], 24 if large else 19) }}</box>{% endif %}
          </strip>
          {% if row.relation %}<box margin="0 0 0 26">{{ goals.pips([row], 19) }}</box>{% endif %}
        </stack>
        {% endfor %}
        {% endfor %}
      </stack>
      {{ foot }}
    </stack>

    {# Otherwise the picture gives way to the badges and their words, and at last so do the badges. #}
    {% for pictured in (true, false) %}
    <stack>
      {{ heading }}
      {% if goal.art %}<box max-height="128u">{{ ornaments.window(goal.art, look.colour, 30 if pictured else 12) }}</box>{% endif %}
      {% if goal.points %}{{ ornaments.scroll(points_words(goal), look.colour, -7 if goal.art else 4) }}{% endif %}
      <stack grow="1" margin="3 4 1" gap="3" valign="middle">
        {% if pictured %}{{ goals.drawn(goal, 20, "centre") }}{% endif %}
        <text size="10" leading="1.05" bold="yes" align="centre">{{ goals.spelt(goal) }}</text>
      </stack>
      {{ foot }}
    </stack>
    {% endfor %}
  </choice>
  {% endblock %}

  {% block over %}{% endblock %}
</face>
