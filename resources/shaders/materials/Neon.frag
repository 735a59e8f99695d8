vec4 shade()
{
    vec4 shares = edgeShares(faintShare());
    float line = outline(_Thickness, shares);
    vec4 nearEdge = max(1.0 - 3.0 * edges, 0.0);
    vec3 light = tint.rgb * (line - 0.5 * _Glow * smallest(-nearEdge * nearEdge * nearEdge * shares));
    float facing = 0.75 + 0.25 * abs(normal.z);
    return texel() * vec4(_AccentColor.rgb * facing + light, tint.a);
}
