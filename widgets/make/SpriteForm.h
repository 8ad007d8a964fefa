#pragma once

#include "io/recipes/Bake.h"
#include "widgets/make/RecipeForm.h"

namespace diorama {

class PropertyForm;

/// The fields of a sprite's recipe: its model, how that is seen, and the clip behind each animation.
class SpriteForm final : public RecipeForm {
public:
    /// `write` puts the copy of a model into the project.
    /// Writes a model's files, and is told the path of its main one.
    using Write = std::function<Result<>(const FileSet&, const std::string& path)>;

    SpriteForm(Assets& assets, Write write);

    void present(const Properties& recipe) override;
    void baked(const Value& sprite) override;
    /// Starts a new recipe for a model from anywhere on the disk.
    void addModel(const Path& file);

private:
    void showAnimation();

    Assets& assets_;
    Write write_;
    Properties recipe_;
    Value sprite_;
    std::string animation_ = "idle";
    PropertyForm* fields_;
    PropertyForm* animationFields_;
};

} // namespace diorama
