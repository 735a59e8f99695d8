vec4 shade()
{
    return texel() * tint;
}
