import Noughts

ButtonBlock {}
