#include "app/python/Conversion.h"

#include "engine/core/Limits.h"

#include <cmath>

namespace diorama::python {
namespace {

Value nestedValue(py::handle object, int depth) {
    if (depth > limits::nesting / 2) {
        throw Failure({Message::verbatim("a value is nested too deeply")});
    }
    if (object.is_none()) {
        return {};
    }
    if (py::isinstance<py::bool_>(object)) {
        return object.cast<bool>();
    }
    if (py::isinstance<py::str>(object)) {
        return toText(object);
    }
    if (py::isinstance<py::int_>(object) || py::isinstance<py::float_>(object)) {
        const double number = py::float_(py::reinterpret_borrow<py::object>(object));
        if (!std::isfinite(number)) {
            throw Failure({Message::verbatim("a number must be finite")});
        }
        return number;
    }
    if (py::isinstance<py::dict>(object)) {
        Properties members;
        for (const py::handle key : py::list(py::reinterpret_borrow<py::object>(object))) {
            members.set(toText(key), nestedValue(object[key], depth + 1));
        }
        return members;
    }
    if (py::isinstance<py::list>(object) || py::isinstance<py::tuple>(object)) {
        Value::List items;
        for (const py::handle item : object) {
            items.push_back(nestedValue(item, depth + 1));
        }
        return items;
    }
    // NumPy's arrays and numbers have this, and so has an entity, which stands for a link to it.
    if (py::hasattr(object, "tolist")) {
        return nestedValue(object.attr("tolist")(), depth + 1);
    }
    throw py::type_error("a level cannot hold " + py::repr(py::type::handle_of(object)).cast<std::string>());
}

} // namespace

py::object toPython(const Value& value) {
    constexpr double largestWhole = 1e15;
    if (value.isFlag()) {
        return py::bool_(value.flag());
    }
    if (const double number = value.number(); value.isNumber()) {
        const bool isWhole = number == std::floor(number) && std::abs(number) < largestWhole;
        return isWhole ? py::object(py::int_(static_cast<std::int64_t>(number))) : py::float_(number);
    }
    if (value.isText()) {
        return py::bytes(value.text()).attr("decode")("utf-8", "surrogateescape");
    }
    if (value.isList()) {
        py::list items;
        for (const Value& item : value.list()) {
            items.append(toPython(item));
        }
        return items;
    }
    if (value.isObject()) {
        py::dict members;
        for (const auto& [key, member] : value.object()) {
            members[toPython(key)] = toPython(member);
        }
        return members;
    }
    return py::none();
}

Value toValue(py::handle object) {
    return nestedValue(object, 0);
}

std::string toText(py::handle object) {
    if (!py::isinstance<py::str>(object)) {
        throw py::type_error("expected text, not " + py::repr(py::type::handle_of(object)).cast<std::string>());
    }
    return object.attr("encode")("utf-8", "surrogateescape").cast<std::string>();
}

py::tuple pixelsOf(const Image& image) {
    return py::make_tuple(image.height, image.width, bytesOf(image.pixels));
}

} // namespace diorama::python
