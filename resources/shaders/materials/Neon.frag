// knobs: thickness, glow
vec4 shade()
{
    vec4 shares = edgeShares(faintShare());
    float line = outline(knobs.x, shares);
    vec4 nearEdge = max(1.0 - 3.0 * edges, 0.0);
    vec3 light = tint.rgb * (line - 0.5 * knobs.y * smallest(-nearEdge * nearEdge * nearEdge * shares));
    float facing = 0.75 + 0.25 * abs(normal.z);
    return texel() * vec4(accent.rgb * facing + light, tint.a);
}
