#pragma once

#include "engine/world/Schema.h"

#include <QWidget>

namespace diorama {

/// The fields of one type of recipe. It changes nothing itself: it reports a new recipe, and is then shown that.
class RecipeForm : public QWidget {
    Q_OBJECT

public:
    virtual void present(const Properties& recipe) = 0;
    /// `sprite` is what the last bake wrote into NAME.sprite.json, if anything.
    virtual void baked(const Value& /*sprite*/) {}

Q_SIGNALS:
    /// With a `name`, it is a new recipe that should be called so.
    void edited(const diorama::Properties& recipe, const std::string& name = {});
};

/// A recipe's pair of numbers has a field for each, with keys such as "count.0" and "count.1".
void addPair(std::vector<PropertySpec>& specs, const std::string& key, const Message& first, const Message& second,
             glm::dvec2 fallback, double minimum, double maximum,
             PropertySpec::Type type = PropertySpec::Type::Integer);
/// What the fields of `specs` show for one object of a recipe.
Properties fieldValues(std::span<const PropertySpec> specs, const Properties& object);
/// The object with the field `key` set as `fields` has it.
Properties withField(Properties object, const std::string& key, const Properties& fields);

} // namespace diorama
