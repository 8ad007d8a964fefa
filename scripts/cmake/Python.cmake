# The Python package: app/python/diorama, and the module _engine, which links the editor's own libraries.
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_path(Pybind11 pybind11/pybind11.h REQUIRED)

# The players have a runtime of their own, which this leaves alone.
foreach(library diorama_runtime diorama_authoring)
    target_compile_options(${library} PRIVATE -fPIC -fno-semantic-interposition)
endforeach()

set_target_properties(diorama_editor diorama_headless_gl PROPERTIES POSITION_INDEPENDENT_CODE ON)

set(python_package ${PROJECT_BINARY_DIR}/python/diorama)
sources_in(sources app/python)
Python_add_library(diorama_python MODULE WITH_SOABI ${sources})
set_target_properties(diorama_python PROPERTIES OUTPUT_NAME _engine LIBRARY_OUTPUT_DIRECTORY ${python_package}
                                                CXX_VISIBILITY_PRESET hidden)
target_link_libraries(diorama_python PRIVATE diorama_editor)
target_link_options(diorama_python PRIVATE LINKER:--exclude-libs,ALL,--gc-sections,--as-needed)

file(GLOB python_sources CONFIGURE_DEPENDS app/python/diorama/*)
file(MAKE_DIRECTORY ${python_package})
foreach(source ${python_sources})
    cmake_path(GET source FILENAME name)
    file(CREATE_LINK ${source} ${python_package}/${name} SYMBOLIC)
endforeach()

install(TARGETS diorama_python DESTINATION lib/python3/dist-packages/diorama)
install(FILES ${python_sources} DESTINATION lib/python3/dist-packages/diorama)
