{# What the card faces share. Every face keeps a white rim, so that a cut a little off still looks right. #}
{% set inset = 10 %}
{% set banner = look.style == "banner" %}

{% macro frame(width, height, colour, band=0) %}
<rect x="{{ rim }}" y="{{ rim }}" width="{{ width - 2 * rim }}" height="{{ height - 2 * rim }}" radius="8"
      fill="{{ colour }}" stroke="{{ colour | mix(look.ink, 0.55) }}" stroke-width="0.6"/>
<rect x="{{ inset }}" y="{{ inset + band }}" width="{{ width - 2 * inset }}" height="{{ height - 2 * inset - band }}"
      radius="5.5" fill="{{ look.paper }}"/>
{% endmacro %}

{# The photo tag, dressed as a postage stamp or as a larder label. Its square is 30.1 wide. #}
{% macro tag_ground(x, y) %}
{% if banner %}
<path d="M{{ x - 0.6 }} {{ y - 0.6 }} l4.5 -4.5 h22.3 l4.5 4.5 v29.8 q0 1.5 -1.5 1.5 h-28.3 q-1.5 0 -1.5 -1.5 z" fill="#ffffff"/>
<circle x="{{ x + 15.05 }}" y="{{ y - 2.5 }}" radius="1.3" stroke="{{ look.ink }}" stroke-width="0.6"/>
{% elif not low_ink %}
{% for step in range(9) %}
{% set along = step * 30.1 / 8 %}
{% for dx, dy in [(along, 0), (along, 30.1), (0, along), (30.1, along)] %}
<circle x="{{ x + dx }}" y="{{ y + dy }}" radius="1.25" fill="#ffffff"/>
{% endfor %}
{% endfor %}
{% endif %}
{% endmacro %}

{% macro scroll(middle, y, words, colour) %}
{% set half = [[words | capitals | text_width(9.5) / 2 + 2, 38] | max, middle - 21] | min %}
<path d="M{{ middle - half - 9 }} {{ y }} h{{ 2 * half + 18 }} l-6 7.5 l6 7.5 h{{ -2 * half - 18 }} l6 -7.5 z"
      fill="{{ colour }}" stroke="{{ look.ink }}" stroke-width="0.7"/>
<text x="{{ middle - half }}" y="{{ y }}" width="{{ 2 * half }}" height="15" size="9.5" leading="1" bold="yes"
      align="centre" valign="middle" fill="{{ colour | readable }}">{{ words | capitals }}</text>
{% endmacro %}

{# A picture near the window's shape fills it. Any other is shown whole, and clear of the index (`covered` wide). #}
{% macro framed_picture(source, x, y, width, height, colour, covered=0) %}
{% if 0.9 < aspect(source) * height / width < 1.11 %}
<picture src="{{ source }}" x="{{ x }}" y="{{ y }}" width="{{ width }}" height="{{ height }}" fit="cover"/>
{% else %}
{% set covered = covered if aspect(source) * height > width - 2 * covered else 0 %}
<rect x="{{ x }}" y="{{ y }}" width="{{ width }}" height="{{ height }}" fill="{{ colour | mix(look.paper, 0.8) }}"/>
<picture src="{{ source }}" x="{{ x + covered }}" y="{{ y }}" width="{{ width - covered }}" height="{{ height }}"/>
{% endif %}
<rect x="{{ x }}" y="{{ y }}" width="{{ width }}" height="{{ height }}" stroke="{{ look.ink }}" stroke-width="0.7"/>
{% endmacro %}

{# A goal as a row of badges, one a card, within `width`. Where that would be too small, each need gets a number. #}
{% macro pips(needs, x, y, width, size, align=0) %}
{% set total = needs.values() | sum %}
{% set pitch = [size * 1.08, width / total] | min %}
{% if pitch >= 0.7 * size or pitch >= 11 %}
{% set at = namespace(x=x + align * (width - pitch * total)) %}
{% for name, count in needs.items() %}
{% for _ in range(count) %}
<badge of="{{ name }}" x="{{ at.x }}" y="{{ y + (size - pitch / 1.08) / 2 }}" size="{{ pitch / 1.08 }}"/>
{% set at.x = at.x + pitch %}
{% endfor %}
{% endfor %}
{% else %}
<prose x="{{ x }}" y="{{ y - 3 }}" width="{{ width }}" height="{{ size + 6 }}" size="{{ size * 0.85 }}" leading="1.05" valign="middle"
       align="{{ {0: 'left', 0.5: 'centre', 1: 'right'}[align] }}">
{%- for name, count in needs.items() %}**{{ count }}**{{ "{" ~ name ~ "}" }} {% endfor -%}
</prose>
{% endif %}
{% endmacro %}

{% macro aid(width, height, title) %}
{{ frame(width, height, look.colour, 26) }}
<text x="14" y="9" width="{{ width - 28 }}" height="26" size="17" font="title" align="centre" valign="middle"
      fill="{{ look.colour | readable }}">{{ title }}</text>
{% endmacro %}

{% macro stripe(width, y, height) %}
<rect x="{{ inset }}" y="{{ y }}" width="{{ width - 2 * inset }}" height="{{ height }}" fill="{{ look.ink }}" opacity="0.07"/>
{% endmacro %}
