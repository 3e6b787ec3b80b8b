{# The front of the test sheet. Given: gates, ring (its height above the middle), flip, command, mm, width, height. #}
{% set left, column = -62 * mm, 124 * mm %}
{# Words shrink a little if they must, to stay within their height. #}
{% macro words(text, y, height, size=11, x=left, width=column, align="left") %}
  <prose x="{{ x }}" y="{{ y * mm }}" width="{{ width }}" height="{{ height * mm }}" size="{{ size }}" align="{{ align }}" fill="#000000">{{ text }}</prose>
{% endmacro %}
{# An upright line with a gap, which a line on the back may fill. #}
{% macro gate() %}
  {% for y in (-8, 3) %}<rect x="{{ -0.4 * mm }}" y="{{ y * mm }}" width="{{ 0.8 * mm }}" height="{{ 5 * mm }}" fill="#000000"/>{% endfor %}
{% endmacro %}
<face width="{{ width }}" height="{{ height }}">
  <group x="{{ width / 2 }}" y="{{ height / 2 }}">
    {% for scale, reading, x, y in gates %}
      <group x="{{ x }}" y="{{ -y }}">
        <group rotate="{{ 0 if scale == 'A' else 90 }}">{{ gate() }}</group>
        {% set at = {"A": (0, -11 if y > 0 else 11), "B": (-12.3, 0), "C": (12.3, 0)}[scale] %}
        {{ words(number(reading) | replace("-", "−"), at[1] - 1.94, 6, 10, at[0] * mm - 12, 24, "centre") }}
      </group>
    {% endfor %}
    {{ words(_("**A: across**"), -36.5, 8, 15, align="centre") }}
    {{ words(_("**B: down**"), -117, 7, 15, -98 * mm, 34 * mm, "centre") }}
    {{ words(_("**C: down, right**"), -117, 7, 15, 60 * mm, 38 * mm, "centre") }}

    <circle y="{{ -ring }}" radius="{{ 10 * mm }}" stroke="#000000" stroke-width="1"/>
    {{ words(_("**Where does your printer put the backs?**"), -94, 9, 18, align="centre") }}
    {% if flip == "long" %}
      {{ words(_("**1. Print** this sheet on plain paper, at Actual size, on both sides, flipping on the **long edge**. Use the tray and the settings that you will use for the cards."), -84, 14) }}
    {% else %}
      {{ words(_("**1. Print** this sheet on plain paper, at Actual size, on both sides, flipping on the **short edge**. Use the tray and the settings that you will use for the cards."), -84, 14) }}
    {% endif %}
    {{ words(_("**2. Hold it to a window or a lamp,** with this side toward you. A dot should show inside the ring above. If it is at the foot of the page, the printer flipped on the other edge: change that setting, and print again."), -70, 18) }}
    {{ words(_("**3. Find the unbroken line** on each of the scales A, B and C: the one whose gap is filled exactly by a line on the back. Note its number, with any minus sign."), -51.5, 14) }}

    {% set wrong, right = pgettext("a line that is not the one", "no"), pgettext("the line to choose", "this one") %}
    {% for shift, answer in [(-1, wrong), (0, right), (1, wrong)] %}
      <group x="{{ shift * 22 * mm }}" y="{{ 45 * mm }}">
        <rect x="{{ (shift - 0.4) * mm }}" y="{{ -4.5 * mm }}" width="{{ 0.8 * mm }}" height="{{ 9 * mm }}" fill="#999999"/>
        {{ gate() }}
        {{ words("*" ~ answer ~ "*", 9.5, 5, 10, -30, 60, "centre") }}
      </group>
    {% endfor %}
    <rect x="{{ -34 * mm }}" y="{{ 34 * mm }}" width="{{ 68 * mm }}" height="{{ 27 * mm }}" radius="5" stroke="#999999"/>

    {{ words(_("**4. Type this,** with your three numbers in place of A, B and C:"), 66, 6) }}
    <rect x="{{ left }}" y="{{ 73 * mm }}" width="{{ column }}" height="{{ 10 * mm }}" radius="3" stroke="#000000"/>
    <text x="{{ left }}" y="{{ 73 * mm }}" width="{{ column }}" height="{{ 10 * mm }}" size="12" bold="yes" align="centre" valign="middle" fill="#000000">{{ command }}</text>
    {{ words(_("**5. Build again.** Every later build moves its backs to suit, and says so."), 87, 10) }}
    {{ words(_("The numbers are millimetres. B and C differ if the backs print askew, and that is corrected too. Sheets vary a little, so for the best result print two and take the average. If you change printers, repeat this, or type: {command}", command="cards calibrate --reset"), 98, 20, 9.5) }}
  </group>
</face>
