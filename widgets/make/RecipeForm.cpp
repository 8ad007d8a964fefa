#include "widgets/make/RecipeForm.h"

namespace diorama {

void addPair(std::vector<PropertySpec>& specs, const std::string& key, const Message& first, const Message& second,
             glm::dvec2 fallback, double minimum, double maximum, PropertySpec::Type type) {
    specs.push_back({key + ".0", first, type, fallback.x, minimum, maximum});
    specs.push_back({key + ".1", second, type, fallback.y, minimum, maximum});
}

Properties fieldValues(std::span<const PropertySpec> specs, const Properties& object) {
    Properties values;
    for (const PropertySpec& spec : specs) {
        const Value& value = object[std::string_view(spec.key).substr(0, spec.key.find('.'))];
        values.set(spec.key, value.isList() ? value.at(spec.key.ends_with(".1") ? value.list().size() - 1 : 0) : value);
    }
    return withDefaults(specs, values);
}

Properties withField(Properties object, const std::string& key, const Properties& fields) {
    const std::string name = key.substr(0, key.find('.'));
    object.set(name, name == key ? fields[key] : Value::List{fields[name + ".0"], fields[name + ".1"]});
    return object;
}

} // namespace diorama
