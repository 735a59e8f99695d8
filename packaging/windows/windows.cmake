# Icons, version data and manifests, the DLLs that build-libraries.sh has made, and CPack's installer and zip.

set(data_folder share/throughline)
set(manual_folder .)
set(titles "Throughline" "Throughline Player" "Throughline command line")
set(icons throughline throughline-play throughline)
set(windows_folder ${CMAKE_CURRENT_LIST_DIR})
foreach(program title icon IN ZIP_LISTS programs titles icons)
    configure_file(${windows_folder}/program.rc.in ${program}.rc @ONLY)
    target_sources(${program} PRIVATE ${PROJECT_BINARY_DIR}/${program}.rc)
endforeach()
install(TARGETS ${programs} DESTINATION . COMPONENT programs)

if(NOT DEFINED THROUGHLINE_WINDOWS_CACHE)
    return()
endif()
set(libraries ${THROUGHLINE_WINDOWS_CACHE}/prefix)
install(DIRECTORY ${libraries}/bin/ DESTINATION . COMPONENT programs FILES_MATCHING PATTERN *.dll
    REGEX "/(Qt6Test|Qt6OpenGLWidgets|libout123-0|libsyn123-0).dll$" EXCLUDE)
foreach(plugin platforms/qwindows imageformats/qjpeg multimedia/windowsmediaplugin renderers/openglrenderer)
    cmake_path(GET plugin PARENT_PATH kind)
    install(FILES ${libraries}/plugins/${plugin}.dll DESTINATION plugins/${kind} COMPONENT programs)
endforeach()
file(WRITE ${PROJECT_BINARY_DIR}/qt.conf "[Paths]\nPlugins = plugins\n")
install(FILES ${PROJECT_BINARY_DIR}/qt.conf DESTINATION . COMPONENT programs)
install(DIRECTORY ${libraries}/share/notices DESTINATION . COMPONENT programs)
install(DIRECTORY ${windows_folder}/patches DESTINATION notices/source/windows COMPONENT programs)
install(FILES ${windows_folder}/build-libraries.sh ${windows_folder}/toolchain.cmake
    DESTINATION notices/source/windows COMPONENT programs)
install(FILES ${windows_folder}/../gather-notices.sh ${windows_folder}/../source-address.sh
    DESTINATION notices/source COMPONENT programs)

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_PACKAGE_FILE_NAME throughline-${PROJECT_VERSION}-windows-x64)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} Throughline programs /)
set(CPACK_MONOLITHIC_INSTALL ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_ICON ${windows_folder}/throughline.ico)
# CPack's own template asks for an administrator. It takes NSIS.template.in from here instead.
set(CPACK_MODULE_PATH ${windows_folder})
include(CPack)
