vec4 shade()
{
    vec3 facing = gl_FrontFacing ? normal : -normal;
    float lit = max(dot(facing, vec3(-0.32, 0.6, 0.73)), 0.0);
    vec4 base = texel() * tint;
    float rim = _Bevel * outline(0.07, edgeShares(0.1));
    return vec4(base.rgb * (mix(lit, 1.0, _Ambient) + rim) + 0.12 * rim, base.a);
}
