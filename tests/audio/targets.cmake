throughline_tests(audio throughline_audio)
throughline_benchmark(audio throughline_audio)
target_sources(audio_bench PRIVATE audio/synthesis.cpp)
qt_add_resources(audio_tests sounds PREFIX /audio-tests BASE ${CMAKE_CURRENT_LIST_DIR}
    FILES ${CMAKE_CURRENT_LIST_DIR}/four_samples.wav)
