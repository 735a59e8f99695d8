// knobs: thickness, fill
vec4 shade()
{
    float pixelsFromEdge = smallest(edges / (fwidth(edges) + 1e-6));
    float line = clamp(knobs.x * pixelScale - pixelsFromEdge + 0.5, 0.0, 1.0) * step(1e-4, knobs.x);
    vec4 base = texel() * tint;
    return vec4(base.rgb, base.a * max(line, knobs.y));
}
