#pragma once

#include "engine/core/Image.h"
#include "engine/core/Result.h"
#include "engine/core/Value.h"

#include <pybind11/pybind11.h>

namespace diorama::python {

namespace py = pybind11;

/// It reaches Python as `diorama.Error`.
struct Failure : std::runtime_error {
    explicit Failure(const Error& error) : std::runtime_error(error.text()) {}
};

template <class T>
T orRaise(Result<T> result) {
    if (!result) {
        throw Failure(result.error());
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

/// Lets other threads of Python run meanwhile. `work` must touch nothing that they can change.
template <class Work>
auto unlocked(const Work& work) {
    const py::gil_scoped_release release;
    return work();
}

/// Bytes that are not UTF-8 survive the way there and back, as they do in Python's file names.
py::object toPython(const Value& value);
Value toValue(py::handle object);
std::string toText(py::handle object);

/// The package makes NumPy arrays of these. So the module needs no header of NumPy's, and fits all its versions.
template <class T>
py::bytearray bytesOf(const std::vector<T>& items) {
    return {reinterpret_cast<const char*>(items.data()), items.size() * sizeof(T)};
}
/// The height, the width, and four bytes a pixel.
py::tuple pixelsOf(const Image& image);

} // namespace diorama::python
