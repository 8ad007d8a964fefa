#pragma once

#include "widgets/make/RecipeForm.h"

class QListWidget;

namespace diorama {

class PropertyForm;

/// A list of a texture's ground and layers, over the fields of the one chosen.
class TextureForm final : public RecipeForm {
public:
    TextureForm();

    void present(const Properties& recipe) override;

private:
    /// -1 for the ground.
    int chosenLayer() const;
    void showFields();
    /// `chosen` is the layer to show afterwards.
    void changeLayers(Value::List layers, int chosen);

    Properties recipe_;
    QListWidget* list_;
    PropertyForm* fields_;
};

} // namespace diorama
