// Places one instance of a mesh, or with TUBE, stretches a tunnel segment between its two rings.
in vec3 vertexPosition;
in vec3 meshNormal;
in vec2 meshUv;
in vec4 meshEdges;
in vec4 copyPlace;
in vec4 copyRotation;
in vec4 copySize;
in vec4 copyFarRotation;
in vec4 copyTint;
in vec2 copyExtra;

uniform mat4 sceneView;
uniform mat4 sceneProjection;
uniform vec4 tilingAndOffset;

out vec3 seenAt;
out vec3 normal;
out vec2 uv;
out vec4 edges;
out vec2 around;
flat out vec4 tint;
flat out float random;

vec3 turned(vec4 rotation, vec3 v)
{
    return v + 2.0 * cross(rotation.xyz, cross(rotation.xyz, v) + rotation.w * v);
}

void main()
{
#ifdef TUBE
    // Chosen and not blended, so that neighbouring segments get the very same corner.
    bool isFar = vertexPosition.z > 0.5;
    vec4 ring = isFar ? copySize : copyPlace;
    vec4 rotation = isFar ? copyFarRotation : copyRotation;
    vec3 world = ring.xyz + turned(rotation, vec3(vertexPosition.xy * ring.w, 0.0));
    vec3 facing = turned(rotation, meshNormal);
#else
    vec3 size = abs(copySize.xyz);
    vec3 world = copyPlace.xyz + turned(copyRotation, vertexPosition * size);
    vec3 facing = turned(copyRotation, meshNormal / max(size, 1e-4));
#endif
    seenAt = (sceneView * vec4(world, 1.0)).xyz;
    normal = normalize(mat3(sceneView) * facing);
    uv = (meshUv + vec2(0.0, copyExtra.x)) * tilingAndOffset.xy + tilingAndOffset.zw;
    edges = meshEdges;
    around = vertexPosition.xy;
    tint = copyTint;
    random = copyExtra.y;
    gl_Position = sceneProjection * vec4(seenAt, 1.0);
}
