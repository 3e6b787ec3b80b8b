{# The front of the test sheet. Given: gates, ring (its height above the middle), flip, command, mm, width, height. #}
{% set left, column = -62 * mm, 124 * mm %}
{% macro words(y, size=11, x=left, width=column, align="left") %}
  <prose x="{{ x }}" y="{{ y }}" width="{{ width }}" size="{{ size }}" align="{{ align }}" fill="#000000">{{ caller() }}</prose>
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
        {% call words(at[1] * mm - 5.5, 10, at[0] * mm - 11, 22, "centre") %}{{ "%g" | format(reading) | replace("-", "−") }}{% endcall %}
      </group>
    {% endfor %}
    {% call words(-36.5 * mm, 15, align="centre") %}**A: across**{% endcall %}
    {% call words(-117 * mm, 15, -98 * mm, 32 * mm, "centre") %}**B: down**{% endcall %}
    {% call words(-117 * mm, 15, 65 * mm, 33 * mm, "centre") %}**C: down, right**{% endcall %}

    <circle y="{{ -ring }}" radius="{{ 10 * mm }}" stroke="#000000" stroke-width="1"/>
    {% call words(-92.5 * mm, 18, align="centre") %}**Where does your printer put the backs?**{% endcall %}
    {% call words(-81 * mm) %}**1. Print** this sheet on plain paper, at Actual size, on both sides, flipping on the **{{ flip }} edge**. Use the tray and the settings that you will use for the cards.{% endcall %}
    {% call words(-68 * mm) %}**2. Hold it to a window or a lamp,** with this side toward you. A dot should show inside the ring above. If it is at the foot of the page, the printer flipped on the other edge: change that setting, and print again.{% endcall %}
    {% call words(-50.5 * mm) %}**3. Find the unbroken line** on each of the scales A, B and C: the one whose gap is filled exactly by a line on the back. Note its number, with any minus sign.{% endcall %}

    {% for shift, verdict in [(-1, "no"), (0, "this one"), (1, "no")] %}
      <group x="{{ shift * 22 * mm }}" y="{{ 45 * mm }}">
        <rect x="{{ (shift - 0.4) * mm }}" y="{{ -4.5 * mm }}" width="{{ 0.8 * mm }}" height="{{ 9 * mm }}" fill="#999999"/>
        {{ gate() }}
        {% call words(9.5 * mm, 10, -30, 60, "centre") %}*{{ verdict }}*{% endcall %}
      </group>
    {% endfor %}
    <rect x="{{ -34 * mm }}" y="{{ 34 * mm }}" width="{{ 68 * mm }}" height="{{ 27 * mm }}" radius="5" stroke="#999999"/>

    {% call words(66 * mm) %}**4. Type this,** with your three numbers in place of A, B and C:{% endcall %}
    <rect x="{{ left }}" y="{{ 73 * mm }}" width="{{ column }}" height="{{ 10 * mm }}" radius="3" stroke="#000000"/>
    <text x="{{ left }}" y="{{ 73 * mm }}" width="{{ column }}" height="{{ 10 * mm }}" size="12" bold="yes" align="centre" valign="middle" fill="#000000">{{ command }}</text>
    {% call words(88 * mm) %}**5. Build again.** Every later build moves its backs to suit, and says so.{% endcall %}
    {% call words(98 * mm, 9.5) %}The numbers are millimetres. B and C differ if the backs print askew, and that is corrected too. Sheets vary a little, so for the best result print two and take the average. If you change printers, repeat this, or type: cards calibrate --reset{% endcall %}
  </group>
</face>
