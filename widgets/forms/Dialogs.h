#pragma once

#include "engine/core/Progress.h"
#include "engine/world/Schema.h"
#include "widgets/forms/PlainLabel.h"

#include <QWidget>

/// Modal questions and messages. All text in them is plain text.
namespace diorama {

class Assets;
class PropertyForm;

/// An error with no cause means that the user has cancelled, and is not shown.
void showError(QWidget* parent, const Message& title, const Error& error);
/// Shows the result's error, if it has one, and returns whether it succeeded.
template <class T>
bool succeeded(QWidget* parent, const Message& title, const Result<T>& result) {
    if (!result) {
        showError(parent, title, result.error());
    }
    return result.has_value();
}

/// The index of the answer chosen. The first is the default. Escape means `safe`, or else the last.
std::size_t ask(QWidget* parent, const Message& question, const Message& detail, const std::vector<Message>& answers,
                std::optional<std::size_t> safe = {});

/// A form that stays open, showing the error, until `accept` succeeds or the user cancels. Returns which.
/// `adorn` may add to its fields.
bool runForm(QWidget* parent, const Message& title, const std::vector<PropertySpec>& specs, Assets* assets,
             const std::function<Result<>(const Properties&)>& accept,
             const std::function<void(PropertyForm&)>& adorn = {});

/// Runs `work` on another thread, and returns when it has. The window keeps drawing and takes no input; work that
/// lasts shows its progress and a button that cancels.
void runWithProgress(QWidget* parent, const Message& label, const std::function<void(Progress&)>& work);

} // namespace diorama
