#pragma once

#include "engine/core/Colour.h"
#include "engine/core/Result.h"
#include "engine/core/Value.h"

#include <glm/vec2.hpp>

#include <memory>

namespace diorama {

/// Reads one object of a recipe. A faulty value reads as its fallback and is remembered, so that a whole recipe can be
/// read before one call to `outcome`. The recipe must outlive its readers.
class RecipeReader {
public:
    using Numbers = std::vector<float>;

    RecipeReader(const Value& recipe, int knownVersion);

    bool has(std::string_view key) const { return !(*object_)[key].isNull(); }
    /// Unchecked, for values with a syntax of their own.
    const Value& value(std::string_view key) const;
    bool flag(std::string_view key, bool fallback = false) const;
    float number(std::string_view key, float fallback, float least, float most) const;
    int integer(std::string_view key, int fallback, int least, int most) const;
    /// A list of numbers, or one by itself.
    Numbers numbers(std::string_view key, float least, float most) const;
    /// For these two, one number stands for all axes.
    glm::vec2 pair(std::string_view key, glm::vec2 fallback, float least, float most) const;
    glm::vec3 triple(std::string_view key, glm::vec3 fallback, float least, float most) const;
    /// A list of pairs (`axes` is 2, and z is 0) or of triples.
    std::vector<glm::vec3> points(std::string_view key, int axes, float reach) const;
    std::string text(std::string_view key, std::string_view fallback = {}) const;
    Colour colour(std::string_view key, Colour fallback) const;
    /// The place of the value among `words`, of which the first is the default.
    std::size_t choice(std::string_view key, const std::vector<std::string_view>& words) const;

    RecipeReader object(std::string_view key) const;
    std::vector<RecipeReader> objects(std::string_view key, std::size_t most) const;
    /// The keys of an object whose keys are the designer's own names.
    std::vector<std::string> keys(std::size_t most) const;

    void refuse(std::string_view key, const Message& cause) const;
    /// The first fault anywhere in the recipe. A key that nothing has read is one, since it is most likely misspelt.
    Result<> outcome() const;

private:
    struct Findings;

    RecipeReader(const Value& object, std::string place, std::shared_ptr<Findings> findings);
    std::string placeOf(std::string_view key) const;
    Numbers numbersIn(const Value& list, std::string_view key, float least, float most) const;
    glm::vec3 pointIn(const Value& list, std::string_view key, int axes, glm::vec3 fallback, glm::vec2 range) const;

    const Value* object_;
    std::string place_;
    std::shared_ptr<Findings> findings_;
};

} // namespace diorama
