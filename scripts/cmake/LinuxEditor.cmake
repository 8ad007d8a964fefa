# What the editor links on Linux alone.
pkg_check_modules(Egl REQUIRED IMPORTED_TARGET egl)
target_link_libraries(diorama_headless_gl PRIVATE PkgConfig::Egl)

pkg_check_modules(Wayland REQUIRED IMPORTED_TARGET wayland-client)
pkg_get_variable(protocols wayland-protocols pkgdatadir)
add_library(wayland_protocols STATIC)
foreach(name pointer-constraints relative-pointer)
    set(description ${protocols}/unstable/${name}/${name}-unstable-v1.xml)
    if(NOT EXISTS ${generated}/src/${name}.c)
        execute_process(COMMAND wayland-scanner client-header ${description} ${generated}/include/${name}.h
                        COMMAND wayland-scanner private-code ${description} ${generated}/src/${name}.c
                        COMMAND_ERROR_IS_FATAL ANY)
    endif()
    target_sources(wayland_protocols PRIVATE ${generated}/src/${name}.c)
endforeach()
set_target_properties(wayland_protocols PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_link_libraries(wayland_protocols PUBLIC PkgConfig::Wayland)
target_link_libraries(diorama_editor PRIVATE wayland_protocols)

install(TARGETS diorama-player DESTINATION bin)
