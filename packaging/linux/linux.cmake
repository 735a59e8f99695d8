# The programs, with what a freedesktop.org desktop needs to show and start them.

set(data_folder share/throughline)
set(manual_folder share/doc/throughline)
install(TARGETS ${programs} DESTINATION bin COMPONENT programs)
install(DIRECTORY ${CMAKE_CURRENT_LIST_DIR}/share DESTINATION . COMPONENT programs)
foreach(size 16 24 32 48 64 128 256)
    foreach(program throughline throughline-play)
        install(FILES resources/icons/${program}-${size}.png RENAME ${program}.png
            DESTINATION share/icons/hicolor/${size}x${size}/apps COMPONENT programs)
    endforeach()
endforeach()
