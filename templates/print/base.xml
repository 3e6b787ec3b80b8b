{# The base, whose underside tells what is in the box. Given: as for lid.xml. #}
{% import "print/box-parts.xml" as box %}
{% set w, h = tray.length, tray.width %}
{% set about = game.blurb | truncate(200, true, "…", 0) %}
{% set small_print = [game.credit, game.notice] | select | map("truncate", 200, true, "…", 0) | join(" ") %}
<face width="{{ width }}" height="{{ height }}">
  <group x="{{ width / 2 }}" y="{{ height / 2 }}">
    {{ box.ground(tray, net, bleed) }}
    <group x="{{ -w / 2 }}" y="{{ -h / 2 }}">
      <rect x="7" y="7" width="{{ w - 14 }}" height="{{ h - 14 }}" radius="6" fill="{{ look.paper }}" stroke="{{ look.accent }}" stroke-width="1.4"/>
      {# Heights from the top: title, blurb, pictures, contents, small print. #}
      {% set heading = h * 0.16 %}
      {% set blurb = [text_height(about, w - 50, 12) + 4, h * 0.2] | min if about else 0 %}
      {% set foot = text_height(small_print, w - 32, 7.5) + 4 if small_print else 0 %}
      {% set room = h - 24 - heading - blurb - 28 - foot %}
      {% set pitch = [(w - 32) / (pictures | length or 1), (room - 6) * 1.25 + 5] | min %}
      {% set row = (pitch - 5) / 1.25 + 6 if pictures and pitch > 30 else 0 %}
      {% set gap = (room - row) / 4 %}
      {% set top = 12 + gap * (1 if row else 2) %}
      <text x="16" y="{{ top }}" width="{{ w - 32 }}" height="{{ heading }}" size="{{ heading * 0.68 }}" leading="1" font="title"
            align="centre" valign="middle" fill="{{ look.colour | mix(look.ink, 0.3) }}">{{ box.title }}</text>
      {% if about %}
        <prose x="25" y="{{ top + heading }}" width="{{ w - 50 }}" height="{{ blurb }}" size="12" italic="yes" align="centre" valign="middle">{{ about }}</prose>
      {% endif %}
      {% set y = top + heading + blurb + (gap if row else 0) %}
      {% for picture in pictures if row %}
        {% set x = (w - pitch * loop.length + 5) / 2 + pitch * loop.index0 %}
        <picture src="{{ picture }}" x="{{ x }}" y="{{ y + 3 }}" width="{{ pitch - 5 }}" height="{{ row - 6 }}" radius="4" fit="cover"/>
        <rect x="{{ x }}" y="{{ y + 3 }}" width="{{ pitch - 5 }}" height="{{ row - 6 }}" radius="4" stroke="{{ look.ink }}" stroke-width="0.7"/>
      {% endfor %}
      {% set y = y + row + (gap if row else 0) %}
      <text x="16" y="{{ y }}" width="{{ w - 32 }}" height="{{ 15 if game.goals else 28 }}" size="12" leading="1" bold="yes" align="centre" valign="middle">
        {{- box.dotted([box.extent(cards, tokens), box.best_players(), box.playing_time()]) -}}
      </text>
      {% if game.goals %}
        {% set goals = game.goals | length %}
        <text x="16" y="{{ y + 15 }}" width="{{ w - 32 }}" height="13" size="10" leading="1" align="centre" valign="middle">
          {{- box.pieces(cards, tokens) }} · {{ number(goals) }} {{ rules.goal_word if goals == 1 else rules.goal_plural -}}
        </text>
      {% endif %}
      <prose x="16" y="{{ h - 12 - foot }}" width="{{ w - 32 }}" size="7.5" align="centre">{{ small_print }}</prose>
    </group>
    {% call(along, long) box.walls(tray, false) %}
      {% set size = [tray.depth * 0.5, 26] | min %}
      {% set kinds = (game.kinds.values() | selectattr("symbol") | list)[:((along - 20) / (size * 1.3)) | int] %}
      {% if long and kinds %}
        {% for kind in kinds %}
          {% set x = (along - size * (1.3 * loop.length - 0.3)) / 2 + 1.3 * size * loop.index0 %}
          <circle x="{{ x + size / 2 }}" y="{{ tray.depth / 2 }}" radius="{{ size / 2 + 1 }}" fill="{{ look.paper }}"/>
          <badge of="{{ kind.key }}" x="{{ x }}" y="{{ (tray.depth - size) / 2 }}" size="{{ size }}"/>
        {% endfor %}
      {% else %}
        {{ box.wall_text(box.title, 10, along - 20, tray.depth, 20) }}
      {% endif %}
    {% endcall %}
    {{ box.lines(net) }}
  </group>
</face>
