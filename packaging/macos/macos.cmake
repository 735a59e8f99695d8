# One bundle, with the player and the command line beside the editor. This has never been tried on a Mac.

set(data_folder Throughline.app/Contents/Resources)
set(manual_folder ${data_folder})
set_target_properties(throughline PROPERTIES OUTPUT_NAME Throughline MACOSX_BUNDLE ON
    MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_LIST_DIR}/Info.plist.in
    MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
install(TARGETS ${programs} BUNDLE DESTINATION . COMPONENT programs
    RUNTIME DESTINATION Throughline.app/Contents/MacOS COMPONENT programs)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/throughline.icns DESTINATION ${data_folder} COMPONENT programs)

# Qt's permission plugins are static, and are linked only where they are asked for.
if(TARGET Qt6::QDarwinMicrophonePermissionPlugin)
    foreach(program throughline throughline-play)
        qt_import_plugins(${program} INCLUDE Qt6::QDarwinMicrophonePermissionPlugin)
        target_link_options(${program} PRIVATE LINKER:-u,_QDarwinMicrophonePermissionRequest)
    endforeach()
endif()
