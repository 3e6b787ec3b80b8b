{# A card's other columns. Each `stat` has a `label`, a `value` and perhaps an `icon`, and `labelled` is both in prose.
   `crowded` is 0 for a card with room to spare, 1 for a full one, and more for one whose columns must run on as words. #}

{% macro icon(stat, size, colour) %}
{% if stat.icon %}<icon src="{{ stat.icon }}" size="{{ size }}" fill="{{ colour }}"/>{% endif %}
{% endmacro %}

{# A coin for the index, with its label under it. #}
{% macro corner(stat, colour) %}
<stack align="centre" gap="1" margin="0 1.5">
  <box min-width="24u" height="24u" padding="1 2" radius="12u" fill="{{ look.paper }}" stroke="{{ colour | mix(look.ink, 0.55) }}" stroke-width="0.6">
    <prose size="18u" squeeze="0.3" leading="0.95" font="title" align="centre" valign="middle">{{ stat.value }}</prose>
  </box>
  {{ icon(stat, "11u", colour | readable) }}
  <text size="{{ stat.label_size }}" leading="1" bold="yes" align="centre" fill="{{ colour | readable }}">{{ stat.label }}</text>
</stack>
{% endmacro %}

{# A number on a shape, for a lower corner. With no value, it only keeps the place. #}
{% macro medal(stat, width, shape, colour) %}
<stack min-width="{{ width }}" max-width="35%" margin="1 0 2" align="centre">
  {% if stat %}
  <strip min-width="23u" height="23u" padding="2u {{ '6u' if shape == 'burst' else '4u' }} 3u" gap="1" align="centre" valign="middle" shape="{{ shape }}" fill="{{ colour }}" stroke="{{ colour | mix(look.ink, 0.6) }}" stroke-width="0.6">
    <prose size="14u" squeeze="0.4" leading="0.95" font="title" align="centre" fill="white">{{ stat.value }}</prose>
  </strip>
  <strip gap="1" valign="middle">
    {{ icon(stat, "8u", colour) }}
    <text size="{{ stat.label_size }}" leading="1" bold="yes" align="centre" fill="{{ colour | mix(look.ink, 0.2) }}">{{ stat.label }}</text>
  </strip>
  {% else %}
  <box height="23u" margin="0 0 7"/>
  {% endif %}
</stack>
{% endmacro %}

{% macro lower_left(stats) %}{{ medal(stats.left, stats.medal_width, "burst", "#a83723") }}{% endmacro %}
{% macro lower_right(stats) %}{{ medal(stats.right, stats.medal_width, "shield", "#2f5d8a") }}{% endmacro %}

{# Rows of labelled numbers, in which an empty cell leaves its place open. #}
{% macro badges(stats, colour, crowded) %}
{% if crowded >= 2 %}
<box margin="0 2">{{ run_on(stats.badges | sum(start=()) | select | list, "8u") }}</box>
{% else %}
<stack gap="2" valign="bottom">
  {% for row in stats.badges %}
  <strip gap="2" align="centre">
    {% for stat in row %}
    {% if stat %}
    <stack grow="1" max-width="{{ stats.badge_width }}" padding="1.5 1 2" radius="4" fill="{{ colour | mix(look.paper, 0.82) }}" stroke="{{ colour | mix(look.paper, 0.3) }}" stroke-width="0.5">
      <strip height="{{ '11u' if crowded else '14u' }}" gap="1.5" align="centre" valign="middle">
        {{ icon(stat, "10u", colour | legible) }}
        <prose size="13u" squeeze="0.5" leading="1" font="title" align="centre" valign="middle">{{ stat.value }}</prose>
      </strip>
      <text grow="1" size="{{ stat.label_size }}" leading="0.95" align="centre" valign="middle">{{ stat.label }}</text>
    </stack>
    {% else %}
    <box grow="1" max-width="{{ stats.badge_width }}"/>
    {% endif %}
    {% endfor %}
  </strip>
  {% endfor %}
</stack>
{% endif %}
{% endmacro %}

{# A labelled line for each column of words, and then the flavour. #}
{% macro lines(stats, colour, crowded, size, align) %}
{% if stats.lines and crowded >= 2 %}
{{ run_on(stats.lines, size) }}
{% elif stats.lines and not stats.lines | selectattr("icon") | list %}
{# As one text, the lines shrink together. #}
<prose size="{{ size }}" smallest="{{ 7 if crowded else 8 }}" leading="{{ 1.08 if crowded else 1.2 }}" align="{{ align }}">
  {%- for stat in stats.lines %}{{ stat.labelled }}<br/>{% endfor -%}
</prose>
{% elif stats.lines %}
<stack gap="{{ 1 if crowded else 2.5 }}">
  {% for stat in stats.lines %}
  <strip gap="2" align="{{ align }}">
    {{ icon(stat, size, colour | legible) }}
    <prose grow="{{ 0 if stat.icon else 1 }}" size="{{ size }}" smallest="{{ 7 if crowded else 8 }}" leading="1.08" align="{{ align }}">{{ stat.labelled }}</prose>
  </strip>
  {% endfor %}
</stack>
{% endif %}
{% for stat in stats.flavour %}
<prose size="{{ '8u' if crowded else '9u' }}" leading="1.08" italic="yes" align="centre" fill="{{ look.ink | mix(look.paper, 0.2) }}">{{ stat.value }}</prose>
{% endfor %}
{% endmacro %}

{% macro run_on(stats, size) %}
<prose size="{{ size }}" leading="1.05" valign="middle">{% for stat in stats %}{{ stat.run_on }}{{ "\u00a0· " if not loop.last }}{% endfor %}</prose>
{% endmacro %}
