{# A meld or recipe card. Given: goal, tag (or none), width, height. #}
{% import "cards/parts.xml" as parts %}
{% set inner = width - 20 %}
{% set large = height > 330 %}
{% set head = 52 if large else 45 %}
{% set total = goal.needs.values() | sum %}
{% set advice = "Be first to lay all %d on your table." % total if rules.dealt else "Take this card when you make the %s." % rules.goal_word %}
{% set foot = goal.text or (advice if height > 200 else "") %}
{% set bottom = height - 17 - text_height(foot, inner - 12, 10 if large else 8) %}
{% set spelt = game.spell(goal.needs) | map("replace", " ", "\u00a0", 1) | join(", ") %}
{# The picture gives way to what is needed, and on a crowded card so do the badges. #}
{% set spare = bottom - head - 3 - text_height("<b>%s</b>" % spelt, inner - 8, 7.5) %}
{% set badges = 26 if spare >= (56 if goal.art else 26) else 0 %}
{% set tall = [[inner * 0.8, height - head - (79 if foot else 64), spare - badges] | min, 16] | max if goal.art else 0 %}
{% set top = head + tall %}
{% set row = [(bottom - top - 16) / goal.needs | length, 36] | min %}
{# Each need has a row of its own where there is room to name it. #}
{% set longest = game.spell(goal.needs) | map("text_width", 8) | max %}
{% set widest = (game.spell(goal.needs) | join(" ")).split() | map("text_width", 8) | max %}
{% set named = inner * 0.53 - 32 %}

<face width="{{ width }}" height="{{ height }}">
  <group shared="yes">
    {{ parts.frame(width, height, look.colour, head - 10) }}
    {% if tag is not none and (large or not parts.banner) %}{{ parts.tag_ground(12, head - 34) }}{% endif %}
  </group>
  {% set left = 14 if tag is none else 47 %}
  {% if tag is not none %}<tag id="{{ tag }}" x="12" y="{{ head - 34 }}"/>{% endif %}
  <text x="{{ left }}" y="10" width="{{ width - 14 - left }}" height="{{ head - 12 }}" size="{{ 21 if large else 17 }}" squeeze="0.78" leading="1"
        font="title" align="centre" valign="middle" fill="{{ look.colour | readable }}">{{ goal.name | curly }}</text>
  {% if goal.art %}{{ parts.framed_picture(goal.art, 10, head, inner, tall, look.colour) }}{% endif %}

  {% if row >= 22 and widest < named and longest < 2 * named %}
    {{ parts.scroll(width / 2, top - 7, rules.goal_word, look.colour) if goal.art }}
    {% for name, count in goal.needs.items() %}
      {% set y = (top + 12 + bottom - 4 - row * loop.length) / 2 + loop.index0 * row %}
      {% if loop.index is even %}{{ parts.stripe(width, y, row) }}{% endif %}
      <text x="14" y="{{ y }}" width="24" height="{{ row }}" size="19" font="title" align="centre" valign="middle" fill="{{ look.colour | mix(look.ink, 0.3) }}">{{ count }}</text>
      <text x="40" y="{{ y }}" width="{{ named }}" height="{{ row }}" size="13" leading="1" bold="yes" valign="middle">{{ game.word_for(name, count) | curly }}</text>
      {{ parts.pips({name: count}, 12 + inner * 0.53, y + 2.5, inner * 0.47 - 5, [row - 5, 24] | min) }}
    {% endfor %}
  {% else %}
    {# Without a picture, the badges and their words share the middle of the card. #}
    {% set y = top if goal.art else top + [(spare - badges) / 2 - 16, 0] | max %}
    {{ parts.pips(goal.needs, 15, y + 6, inner - 8, 20, 0.5) if badges }}
    <text x="14" y="{{ y + 2 + badges }}" width="{{ inner - 8 }}" height="{{ bottom - 2 * y + top - 3 - badges }}" size="10" leading="1.05" bold="yes"
          align="centre" valign="middle">{{ spelt | curly }}</text>
  {% endif %}
  <prose x="16" y="{{ bottom + 2 }}" width="{{ inner - 12 }}" size="{{ 10 if large else 8 }}" italic="yes" align="centre">{{ foot }}</prose>
</face>
