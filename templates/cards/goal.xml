{# A meld or recipe card. Given: goal, tag (or none), width, height. #}
{% import "cards/ornaments.xml" as ornaments %}
{% import "cards/goals.xml" as goals %}
{% set large = height > 330 %}
{% set band = 42 if large else 35 %}

{% macro between_ways() %}<text size="11" italic="yes" align="centre">– {{ or_word() }} –</text>{% endmacro %}

{% macro small_cards(row, size) %}
<strip gap="{{ size / 14 }}" align="centre">
  {% for pip in row.pips %}
  <box width="{{ size }}" min-width="{{ size * 0.78 }}" height="{{ size * 1.3 }}" padding="{{ size / 12 }}" radius="{{ size / 8 }}" fill="white" stroke="{{ look.ink }}" stroke-width="0.6">
    <badge of="{{ pip.key }}" mark="{{ pip.mark }}"/>
  </box>
  {% endfor %}
</strip>
{% endmacro %}

{% set heading %}
<strip height="{{ band }}" padding="0 4 1 0.5" gap="4" valign="middle" fill="{{ look.colour }}" radius="5">
  {% if tag is not none %}
    {% if large or look.style != "banner" %}{{ ornaments.tag(tag) }}{% else %}<tag id="{{ tag }}" margin="0 0 0 1.5"/>{% endif %}
  {% endif %}
  <text grow="1" margin="1.5 0 0 {{ 4 if tag is none else 0 }}" size="{{ 21 if large else 17 }}" squeeze="0.78" leading="1" font="title" align="centre" valign="middle"
        fill="{{ look.colour | readable }}">{{ goal.name | curly }}</text>
</strip>
{% endset %}

{% set foot %}
{% if goal.text %}
<prose margin="1 6 5" size="{{ 10 if large else 8 }}" italic="yes" align="centre">{{ goal.text }}</prose>
{% elif height > 200 %}
<text margin="1 6 5" size="{{ 10 if large else 8 }}" italic="yes" align="centre">
  {%- set laid = rules.play == "halfling-harvest" %}
  {%- if laid and goal.fixed %}{{ ngettext("Be first to lay it on your table.", "Be first to lay all {count} on your table.", goal.size) }}
  {%- elif laid %}{{ _("Be first to lay these cards on your table.") }}
  {%- elif goal.repeat %}{{ _("It may be made again and again.") }}
  {%- elif goal.key in game.open_goals %}{{ _("Take this card when you make it.") }}{% endif -%}
</text>
{% endif %}
{% endset %}

<face width="{{ width }}" height="{{ height }}">
  {% block ground %}{{ ornaments.frame(look.colour, band) }}{% endblock %}

  {% block body %}
  <choice margin="10">
    {% if not goal.art %}
    {# With no picture, the cards that make it are the picture. #}
    {% for size in (34, 25, 19) if goal.size <= 20 %}
    <stack>
      {{ heading }}
      {% if goal.points %}{{ ornaments.scroll(points_words(goal), look.colour, 7) }}{% endif %}
      <stack grow="1" margin="5 6" gap="{{ size / 4 }}" valign="middle">
        {% for rows in goal_rows(goal) %}
        {% if not loop.first %}{{ between_ways() }}{% endif %}
        {% for row in rows %}
        <stack gap="{{ size / 8 }}">
          {{ small_cards(row, size) }}
          <text size="{{ size / 5 + 6.5 }}" smallest="{{ size / 5 + 4.5 }}" leading="1.05" bold="yes" align="centre">{{ row.words | curly }}</text>
        </stack>
        {% endfor %}
        {% endfor %}
      </stack>
      {{ foot }}
    </stack>
    {% endfor %}

    {% elif large %}
    {# Where there is room, each group has a row of its own. #}
    <stack>
      {{ heading }}
      {{ ornaments.window(goal.art, look.colour, "115u", grow=0) }}
      {{ ornaments.scroll(points_words(goal) or rules.goal_word, look.colour) }}
      <stack grow="1" margin="3 0" valign="middle">
        {% for rows in goal_rows(goal) %}
        {% if not loop.first %}{{ between_ways() }}{% endif %}
        {% for row in rows %}
        <strip height="29" min-height="22" grow="1" max-height="40" padding="2.5 3 2.5 4" gap="2" valign="middle" {{ goals.stripe(loop.index is even) }}>
          <text width="24" size="19" font="title" align="centre" fill="{{ look.colour | mix(look.ink, 0.3) }}">{{ row.count }}</text>
          <text grow="1" size="13" smallest="8" leading="1" bold="yes" valign="middle">{{ row.label | curly }}</text>
          <box width="41%">{{ goals.ways_drawn([[row]], 24) }}</box>
        </strip>
        {% endfor %}
        {% endfor %}
      </stack>
      {{ foot }}
    </stack>
    {% endif %}

    {# Otherwise the picture gives way to the badges and their words, and at last so do the badges. #}
    {% for pictured in (true, false) %}
    <stack>
      {{ heading }}
      {% if goal.art %}<box max-height="128u">{{ ornaments.window(goal.art, look.colour, 30 if pictured else 12) }}</box>{% endif %}
      {% if goal.points %}{{ ornaments.scroll(points_words(goal), look.colour, -7 if goal.art else 7) }}{% endif %}
      <stack grow="1" margin="3 4 1" gap="3" valign="middle">
        {% for rows in goal_rows(goal) %}
        {% if not loop.first %}{{ between_ways() }}{% endif %}
        {% if pictured %}{{ goals.ways_drawn([rows], 20, "centre") }}{% endif %}
        <text size="10" leading="1.05" bold="yes" align="centre">{{ goals.way_spelt(rows) }}</text>
        {% endfor %}
      </stack>
      {{ foot }}
    </stack>
    {% endfor %}
  </choice>
  {% endblock %}

  {% block over %}{% endblock %}
</face>
