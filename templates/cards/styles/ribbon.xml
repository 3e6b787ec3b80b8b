{# A name, a picture and words, with an index on the left that shows in a fanned hand. The other styles extend this.

   It is run once for all the cards that differ only in their slots, so it never reads `card`, `text` or `tag`.
   For a card that does not fit, it is run again with `crowded` one higher. At 1 the index is shorter, and the picture
   and words are smaller; at 2 the columns run on as one paragraph; and at 3 a picture beside the words is a sliver. #}
{% import "cards/ornaments.xml" as ornaments %}
{% if stats.any %}{% import "cards/stats.xml" as show %}{% endif %}
{% if hints %}{% import "cards/goals.xml" as goals %}{% endif %}
{% set has_words = slot.text or stats.lines or stats.flavour %}
{% set beside = landscape and style != "full-art" and (has_words or stats.badges or hints) %}
{% set align = "left" if wordy or stats.lines | length > 2 else "centre" %}
{% set has_scroll = label and (crowded or label != index.word or style == "banner") %}

{# The words, the goals that the card serves, its badges and its lower corners. #}
{% macro lower_part() %}
  {% block words %}
  <stack grow="1" padding="{{ '3 5' if has_words else 0 }}" gap="{{ 3 if crowded else '6u' }}" valign="middle">
    {# Words give way to a picture, but not to what only stands in for one. #}
    {% set smaller, larger = ("9u", "9u") if crowded else ("9.75u", "11u") if slot.art or beside else ("11.5u", "13u") %}
    {% if slot.text %}
    {% set size = smaller if hints or wordy or slot.art and stats.lines else larger %}
    <prose size="{{ size }}" smallest="{{ 7 if crowded else 8 }}" leading="1.12" align="{{ align }}" valign="middle"
           min-height="{{ '21u' if hints else 0 }}">{{ slot.text }}</prose>
    {% endif %}
    {% if stats.lines or stats.flavour %}{{ show.lines(stats, colour, crowded, smaller if slot.text or not slot.art else larger, align) }}{% endif %}
  </stack>
  {% endblock %}
  {% if hints %}{{ goals.hints(hints) }}{% endif %}
  {% set between = stats.badges_between or stats.badges and landscape and crowded >= 2 %}
  {% if stats.badges and not between %}
  <box margin="{{ 1 if has_words else 3 }} 3 {{ 0 if stats.has_medals else 3 }}">{{ show.badges(stats, colour, crowded) }}</box>
  {% endif %}
  <strip margin="0 2" gap="2" valign="bottom">
    {% block bottom_left %}{% if stats.has_medals %}{{ show.lower_left(stats) }}{% endif %}{% endblock %}
    <box grow="1" padding="{{ '3 0 4' if between else 0 }}">{% if between %}{{ show.badges(stats, colour, crowded) }}{% endif %}</box>
    {% block bottom_right %}{% if stats.has_medals %}{{ show.lower_right(stats) }}{% endif %}{% endblock %}
  </strip>
{% endmacro %}

<face width="{{ width }}" height="{{ height }}" bleed="{{ bleed | default(0) }}" crowding="{{ 3 if landscape else 2 }}">
  {% block ground %}{{ ornaments.frame(colour) }}{% endblock %}

  <box margin="10">
    {% block body %}
    <stack>
      <box grow="{{ 1 if beside or not (has_words and slot.art) or style == 'full-art' else 0 }}">
        <stack>
          {% block heading %}
          <strip height="{{ '29u' if slot.name else 0 }}" padding="0 3 0 {{ index.width + 1 if index.width else 3 }}" gap="3" valign="middle"
                 fill="{{ heading_fill | default('none') }}" radius="5">
            <text grow="1" margin="{{ '0.5 0 1.5' if slot.name else 0 }}" size="{{ name_size | default('20u') }}" squeeze="0.72" leading="1" font="title" align="centre" valign="middle"
                  fill="{{ (heading_fill | readable) if heading_fill is defined else look.ink }}">{{ slot.name }}</text>
            {% if kind_badge %}<badge of="{{ kind_badge }}" size="18u"/>{% endif %}
            {% block top_right %}{% endblock %}
          </strip>
          {% endblock %}

          <strip grow="1">
            <stack grow="{{ 1 if not beside or slot.art and not crowded else 0.55 if crowded < 3 else 0 }}" min-width="{{ index.width }}">
              {% block picture %}
              {% set radius = 5 if beside or not slot.name or not (has_words or stats.any or hints or has_scroll) else 0 %}
              {% set covered = index.width if index.word and not crowded or slot.tag else 0 %}
              {% if slot.art %}
              {{ ornaments.window(slot.art, colour, "13%" if crowded else "30%", covered, radius, slot.missing) }}
              {% else %}
              {{ ornaments.emblem(symbol, slot.initial, colour, 0 if crowded else "18%", covered, radius) }}
              {% endif %}
              {% endblock %}
            </stack>
            {% if beside %}
            <stack grow="1.3">{{ ornaments.scroll(label, colour, 3) if has_scroll }}{{ lower_part() }}</stack>
            {% endif %}
          </strip>
        </stack>

        {% block index %}
        {% if index.width %}
        <stack at="top-left" margin="-3 0 4 -3" width="{{ index.width }}" min-height="46u" padding="4.5u 0 11u" gap="3u" align="centre"
               shape="{{ index_shape | default('pennant') }}" radius="8" fill="{{ colour }}" stroke="{{ colour | mix(look.ink, 0.55) }}" stroke-width="0.6">
          {% if stats.corner %}{{ show.corner(stats.corner, colour) }}{% endif %}
          {% if symbol %}<symbol src="{{ symbol }}" size="{{ '17u' if stats.corner else '24u' if slot.tag else '22u' }}" fill="{{ colour | readable }}"/>{% endif %}
          {% if slot.tag %}{{ ornaments.tag(slot.tag) }}{% endif %}
          {% if index.word and not crowded %}
          <box rotate="90" width="{{ index.width }}" min-height="{{ word_length | default('36u') }}" max-height="{{ '54u' if slot.tag or stats.corner else '70u' }}">
            <text size="11.5u" squeeze="0.6" leading="1" bold="yes" align="centre" valign="middle" fill="{{ colour | readable }}">{{ index.word | capitals }}</text>
          </box>
          {% endif %}
        </stack>
        {% endif %}
        {% endblock %}
      </box>

      {% if not beside %}
      <stack grow="{{ 1 if has_words and style != 'full-art' else 0 }}" fill="{{ look.paper if style == 'full-art' else 'none' }}" radius="5">
        {{ ornaments.scroll(label, colour) if has_scroll }}
        {{ lower_part() }}
      </stack>
      {% endif %}
    </stack>
    {% endblock %}
  </box>

  {% block over %}{% endblock %}
</face>
