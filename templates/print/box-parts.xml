{# What the lid and the base share. The origin is the middle of the floor. #}
{% set on_colour = (look.colour | readable) | mix(look.accent, 0.35) %}
{% set title = game.title | curly | truncate(70, true, "…", 0) %}

{% macro polygon(points) %}{% for x, y in points %}{{ "M" if loop.first else "L" }}{{ x | round(2) }} {{ y | round(2) }} {% endfor %}Z{% endmacro %}

{# The colour runs past every cut, and a little way round each corner onto the tab. #}
{% macro ground(tray, net, bleed) %}
  {% for width, height in [(tray.flat[0], tray.width), (tray.length, tray.flat[1])] %}
    <rect x="{{ -width / 2 - bleed }}" y="{{ -height / 2 - bleed }}" width="{{ width + 2 * bleed }}" height="{{ height + 2 * bleed }}" fill="{{ look.colour }}"/>
  {% endfor %}
  {% for tab in net.tabs %}
    <text x="{{ (tab[0][0] + tab[1][0]) / 2 - 18 }}" y="{{ (tab[0][1] + tab[3][1]) / 2 - 6 }}" width="36" height="12" size="9" align="centre" fill="#666666">{{ pgettext("on a tab of the box", "glue") }}</text>
  {% endfor %}
{% endmacro %}

{% macro lines(net) %}
  {% for x1, y1, x2, y2 in net.folds %}
    <line x1="{{ x1 }}" y1="{{ y1 }}" x2="{{ x2 }}" y2="{{ y2 }}" stroke="{{ look.colour | mix(look.colour | readable, 0.7) }}" stroke-width="0.6" dash="4 3"/>
  {% endfor %}
  {# A pale line under the dark one shows the cut on any colour. #}
  <path d="{{ polygon(net.outline) }}" stroke="#ffffff" stroke-width="1.3"/>
  <path d="{{ polygon(net.outline) }}" stroke="#000000" stroke-width="0.5"/>
{% endmacro %}

{# Calls back for each wall with its length, and with the origin at its top left as it will stand. #}
{% macro walls(tray, hanging) %}
  {% for turn in (0, 90, 180, 270) %}
    {% set along, out = (tray.length, tray.width / 2) if turn % 180 == 0 else (tray.width, tray.length / 2) %}
    <group rotate="{{ turn }}">
      <group x="{{ -along / 2 }}" y="{{ out if hanging else -out - tray.depth }}">{{ caller(along, turn % 180 == 0) }}</group>
    </group>
  {% endfor %}
{% endmacro %}

{% macro wall_text(words, x, width, depth, size) %}
  <text x="{{ x }}" y="3" width="{{ width }}" height="{{ depth - 6 }}" size="{{ [size, depth * 0.42] | min }}" leading="1"
        font="title" align="centre" valign="middle" fill="{{ on_colour }}">{{ words }}</text>
{% endmacro %}

{% macro pieces(cards, tokens) -%}
  {{ dotted([ngettext("{count} card", "{count} cards", cards) if cards else "", ngettext("{count} token", "{count} tokens", tokens) if tokens else ""]) }}
{%- endmacro %}

{# How many can play; or, where the game does not say, how many pieces it has. #}
{% macro extent(cards=game.supply.values() | sum, tokens=0) -%}
  {% set fewest, most = rules.players %}
  {% if not game.goals %}{{ pieces(cards, tokens) }}
  {%- elif fewest == most %}{{ ngettext("{count} player", "{count} players", most) }}
  {%- else %}{{ _("{fewest} to {most} players", fewest=fewest, most=most) }}{% endif %}
{%- endmacro %}

{% macro best_players() -%}
  {% if rules.best_players %}
    {%- set fewest, most = rules.best_players %}
    {# Translators: the number of players that the game is best with. #}
    {% if fewest == most %}{{ _("best with {players}", players=most) }}
    {%- else %}{{ _("best with {fewest} to {most}", fewest=fewest, most=most) }}{% endif %}
  {% endif %}
{%- endmacro %}

{% macro playing_time() -%}
  {% if rules.minutes %}
    {%- set least, most = rules.minutes %}
    {% if least == most %}{{ ngettext("{count} minute", "{count} minutes", most) }}
    {%- else %}{{ _("{least} to {most} minutes", least=least, most=most) }}{% endif %}
  {% endif %}
{%- endmacro %}

{# Parts of a line, without those that are empty. #}
{% macro dotted(parts) %}{{ parts | map("trim") | select | join(" · ") }}{% endmacro %}
