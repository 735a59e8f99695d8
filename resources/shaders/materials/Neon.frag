// knobs: thickness, glow
vec4 shade()
{
    float line = outline(knobs.x);
    float nearEdge = max(1.0 - 3.0 * smallest(edges), 0.0);
    vec3 light = tint.rgb * (line + 0.5 * knobs.y * nearEdge * nearEdge * nearEdge);
    float facing = 0.75 + 0.25 * abs(normal.z);
    return texel() * vec4(accent.rgb * facing + light, tint.a);
}
