{# The lid. Given: tray (length, width, depth), net (outline, folds, tabs), bleed, pictures, cards and tokens (how many), width, height. #}
{% import "print/box-parts.xml" as box %}
{% set w, h = tray.length, tray.width %}
<face width="{{ width }}" height="{{ height }}">
  <group x="{{ width / 2 }}" y="{{ height / 2 }}">
    {{ box.ground(tray, net, bleed) }}
    <group x="{{ -w / 2 }}" y="{{ -h / 2 }}">
      {% set band = h * 0.17 %}
      {% if look.lid %}
        {# The window follows the picture's shape, so that little is cropped. #}
        {% set wide = [w - 18, (h - band - 13) * aspect(look.lid) * 1.06] | min %}
        {% set tall = [h - band - 13, wide / aspect(look.lid) * 1.06] | min %}
        {% set x, y = (w - wide) / 2, (band + h - 5 - tall) / 2 %}
        <picture src="{{ look.lid }}" x="{{ x }}" y="{{ y }}" width="{{ wide }}" height="{{ tall }}" radius="6" fit="cover"/>
        <rect x="{{ x }}" y="{{ y }}" width="{{ wide }}" height="{{ tall }}" radius="6" stroke="{{ look.accent }}" stroke-width="1.4"/>
        {% for side in (x / 2, w - x / 2) if x > 18 %}
          {% for step in range(1, 8) %}
            <path d="M{{ side }} {{ y + tall * step / 8 - 5 }} l3.3 5 l-3.3 5 l-3.3 -5 z" fill="{{ look.colour | mix(look.accent, 0.55) }}"/>
          {% endfor %}
        {% endfor %}
        <text x="14" y="4" width="{{ w - 28 }}" height="{{ band }}" size="{{ band * 0.78 }}" leading="1" font="title"
              align="centre" valign="middle" fill="{{ box.on_colour }}">{{ box.title }}</text>
      {% else %}
        <rect x="9" y="9" width="{{ w - 18 }}" height="{{ h - 18 }}" radius="6" stroke="{{ look.accent }}" stroke-width="1.4"/>
        <text x="20" y="16" width="{{ w - 40 }}" height="{{ h * 0.5 - 20 }}" size="{{ h * 0.17 }}" leading="1" font="title"
              align="centre" valign="middle" fill="{{ box.on_colour }}">{{ box.title }}</text>
        {% set side = h * 0.36 %}
        {% if look.back %}
          <picture src="{{ look.back }}" x="{{ (w - side) / 2 }}" y="{{ h * 0.5 }}" width="{{ side }}" height="{{ side }}"/>
        {% else %}
          <circle x="{{ w / 2 }}" y="{{ h * 0.68 }}" radius="{{ side / 2 }}" stroke="{{ look.accent }}" stroke-width="1.6"/>
          <symbol src=":star" x="{{ w / 2 - side * 0.3 }}" y="{{ h * 0.68 - side * 0.32 }}" size="{{ side * 0.6 }}" fill="{{ look.accent }}"/>
        {% endif %}
      {% endif %}
    </group>
    {% call(along, notched) box.walls(tray, true) %}
      {% if notched %}
        {# The short walls bear the title too, so one that is too long to go beside the notch is left off there. #}
        {% set room = along / 2 - 36 %}
        {% set fits = box.title.split() | map("text_width", 8.5) | max < room and box.title | text_width(8.5) < 3 * room %}
        {{ box.wall_text(box.title, 8, room, tray.depth, 17) if fits }}
        {% set facts = (box.extent(cards, tokens).split(" · ") + [box.best_players(), box.playing_time()]) | map("trim") | select | list %}
        {% set line = [(tray.depth - 8) / facts | length, 15] | min %}
        {% for fact in facts %}
          <text x="{{ along / 2 + 28 }}" y="{{ (tray.depth - line * loop.length) / 2 + line * loop.index0 }}" width="{{ room }}" height="{{ line }}"
                size="{{ [line * 0.85, 14 if loop.first else 10] | min }}" leading="1" font="title" align="centre" valign="middle" fill="{{ box.on_colour }}">{{ fact }}</text>
        {% endfor %}
      {% else %}
        {{ box.wall_text(box.title, 10, along - 20, tray.depth, 24) }}
      {% endif %}
    {% endcall %}
    {{ box.lines(net) }}
  </group>
</face>
