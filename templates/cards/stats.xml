{# A card's other columns. Each `stat` has a `label`, a `value` and perhaps an `icon`, and `labelled` is both in prose.
   `crowded` is 0 for a card with room to spare, 1 for a full one, and more for one whose columns must run on as words. #}

{% macro icon(stat, size, colour) %}
{% if stat.icon %}<icon src="{{ stat.icon }}" size="{{ size }}" fill="{{ colour }}"/>{% endif %}
{% endmacro %}

{# Words with no icon need no strip, and are laid out faster without. #}
{% macro after_icon(stat, size, colour, align, valign="top") %}
{% if stat.icon %}
<strip gap="2" align="{{ align }}" valign="{{ valign }}">{{ icon(stat, size, colour | legible) }}{{ caller() }}</strip>
{% else %}
{{ caller() }}
{% endif %}
{% endmacro %}

{# A coin for the index, with its label under it. #}
{% macro corner(stat, colour, labelled=true) %}
<stack align="centre" gap="1" margin="0 2.5">
  <box min-width="24u" height="24u" padding="1 2" radius="12u" fill="{{ look.paper }}" stroke="{{ colour | mix(look.ink, 0.55) }}" stroke-width="0.6">
    <prose size="18u" squeeze="0.3" leading="0.95" font="title" align="centre" valign="middle">{{ stat.value }}</prose>
  </box>
  {% if labelled %}
  {{ icon(stat, "11u", colour | readable) }}
  <text size="{{ stat.label_size }}" leading="1" bold="yes" align="centre" fill="{{ colour | readable }}">{{ stat.label }}</text>
  {% endif %}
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

{% macro lower_left(stats) %}{{ medal(stats.left, stats.foot.left_width, "burst", "#a83723") }}{% endmacro %}
{% macro lower_right(stats) %}{{ medal(stats.right, stats.foot.right_width, "shield", "#2f5d8a") }}{% endmacro %}

{# Rows of labelled numbers. Neighbours share a panel, and an empty cell leaves its place pale. #}
{% macro badges(stats, colour, crowded) %}
{% set rule = colour | mix(look.paper, 0.3) | legible(1.5) %}
{% set scale = 1 if crowded else stats.foot.badge_scale %}
{% set across = stats.foot.rows | map("length") | max %}
<strip align="centre" valign="bottom">
  <stack grow="1" max-width="{{ across * stats.foot.badge_width * stats.foot.badge_scale }}" scale="{{ scale }}" gap="1.5">
    {% for row in stats.badges %}
    <strip radius="4" fill="{{ 'none' if low_ink or none not in row.stats else colour | mix(look.paper, 0.93) }}">
      {% for run in row.runs %}
      {% if run[0] %}
      <strip grow="{{ run | length }}" radius="4" fill="{{ colour | mix(look.paper, 0.84) }}" stroke="{{ rule }}" stroke-width="0.5">
        {% for stat in run %}
        {% if not loop.first %}<rect width="0" margin="3 0" stroke="{{ rule }}" stroke-width="0.4"/>{% endif %}
        {{ badge(stat, colour, crowded, row.is_tall) }}
        {% endfor %}
      </strip>
      {% elif row.runs | length > 1 %}
      <box grow="{{ run | length }}"/>
      {% else %}
      {# As high as a badge. #}
      <stack grow="1" padding="1.5 1 2" gap="0.75">
        <box height="{{ '11.5u' if crowded else '14u' }}"/>
        <box height="{{ '13.7u' if row.is_tall and not crowded else '6.65u' }}"/>
      </stack>
      {% endif %}
      {% endfor %}
    </strip>
    {% endfor %}
  </stack>
</strip>
{% endmacro %}

{% macro badge(stat, colour, crowded, is_tall) %}
<stack grow="1" padding="1.5 1 2" gap="0.75">
  {% set size = "11.5u" if crowded else "14u" %}
  {% call after_icon(stat, "10u", colour, "centre", "middle") %}
  <prose min-height="{{ size }}" size="{{ size }}" squeeze="0.5" leading="1" font="title" align="centre" valign="middle">{{ stat.value }}</prose>
  {% endcall %}
  <text grow="1" min-height="{{ '13.7u' if is_tall and not crowded else 0 }}" size="{{ stat.label_size }}" leading="0.95" align="centre" valign="middle">{{ stat.label }}</text>
</stack>
{% endmacro %}

{# The badges of a card that has nothing else, spread over it. #}
{% macro spread(stats, colour, height) %}
{% set row_height = 0.64 * height / stats.badges | length %}
{% set size = [stats.foot.badge_width * 0.62, row_height * 0.62, 54] | min %}
<stack grow="1" padding="3" gap="3" radius="5" fill="{{ look.paper }}">
  {% for row in stats.badges %}
  <strip grow="1" min-height="{{ row_height }}" gap="3">
    {% for stat in row.stats %}
    <stack grow="1" padding="2 1" gap="2" valign="middle" radius="5" fill="{{ colour | mix(look.paper, 0.84 if stat else 0.95) }}"
           stroke="{{ colour | mix(look.paper, 0.3) | legible(1.5) if stat else 'none' }}" stroke-width="0.5">
      {% if stat %}
      {% call after_icon(stat, size * 0.6, colour, "centre", "middle") %}
      <prose size="{{ size }}" squeeze="0.3" leading="1" font="title" align="centre" valign="middle">{{ stat.value }}</prose>
      {% endcall %}
      <text size="9u" squeeze="0.8" leading="0.95" align="centre">{{ stat.label }}</text>
      {% endif %}
    </stack>
    {% endfor %}
  </strip>
  {% endfor %}
</stack>
{% endmacro %}

{# A labelled line for each column of words. #}
{% macro lines(stats, colour, crowded, size, smallest, align) %}
{% if crowded >= 3 %}
{{ run_on(stats.lines, size) }}
{% else %}
<stack gap="{{ 1.5 if crowded else '3u' }}">
  {% for stat in stats.lines %}
  {% call after_icon(stat, size, colour, align) %}
  <prose size="{{ size }}" smallest="{{ smallest }}" leading="1.08" align="{{ align }}">{{ stat.labelled }}</prose>
  {% endcall %}
  {% endfor %}
</stack>
{% endif %}
{% endmacro %}

{% macro flavour(stats, size, crowded) %}
{% for stat in stats.flavour %}
<prose size="{{ size }}" smallest="{{ 7 if crowded else '7.5u' }}" leading="1.08" italic="yes" align="centre" fill="{{ look.ink | mix(look.paper, 0.2) }}">{{ stat.value }}</prose>
{% endfor %}
{% endmacro %}

{% macro run_on(stats, size) %}
<prose size="{{ size }}" leading="1.05" valign="middle">{% for stat in stats %}{{ stat.run_on }}{{ "\u00a0· " if not loop.last }}{% endfor %}</prose>
{% endmacro %}
