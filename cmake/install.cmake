# Two components: "programs" is what the packages hold, and "library" is for find_package(Throughline).

set(programs throughline throughline-play throughline-cli)
if(WIN32)
    include(${PROJECT_SOURCE_DIR}/packaging/windows/windows.cmake)
elseif(APPLE)
    include(${PROJECT_SOURCE_DIR}/packaging/macos/macos.cmake)
else()
    include(${PROJECT_SOURCE_DIR}/packaging/linux/linux.cmake)
endif()
install(DIRECTORY levels DESTINATION ${data_folder} COMPONENT programs)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${manual_folder} COMPONENT programs)
install(DIRECTORY docs DESTINATION ${manual_folder} COMPONENT programs)

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Throughline)
install(TARGETS throughline_library EXPORT Throughline COMPONENT library FILE_SET HEADERS COMPONENT library)
install(EXPORT Throughline NAMESPACE Throughline:: FILE ThroughlineConfig.cmake DESTINATION ${package_folder}
    COMPONENT library)
write_basic_package_version_file(ThroughlineConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/ThroughlineConfigVersion.cmake DESTINATION ${package_folder} COMPONENT library)
